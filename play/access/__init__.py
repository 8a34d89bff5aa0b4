"""Who may do what at an online table. Whatever is not granted here is denied."""
