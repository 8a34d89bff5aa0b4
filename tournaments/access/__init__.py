"""Fetching an object for a visitor. Whatever is not granted here is denied."""
