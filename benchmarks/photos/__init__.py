"""Generated photos of Skat lists: to fit the reader, and to measure it."""
