"""Photos of paper lists: sent in, read by a task, and accepted at the desk."""
