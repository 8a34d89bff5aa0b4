"""A look at a workbook before calamine reads it, for what calamine does not tell.

It drops number formats, so that 00417 becomes 417, and gives an error as an empty cell. It also
takes memory for every cell up to the farthest one, however few are filled.
"""
