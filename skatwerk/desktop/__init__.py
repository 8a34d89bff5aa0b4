"""What the desktop icon starts: a small window, which runs `serve` in a process of its own.

The window loads neither Django nor the settings, so it can say why they failed.
"""
