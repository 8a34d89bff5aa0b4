"""What a hall of 1,024 players waits for, each beside its time on an idle server."""
