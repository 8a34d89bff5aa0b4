"""Results as they leave the club: a picture and text for a messenger, and a table to paste."""
