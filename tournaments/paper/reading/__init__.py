"""Reads a Skat list from a photo. Import it only where one is read: it loads OpenCV."""
