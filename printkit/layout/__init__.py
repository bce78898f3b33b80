"""Drawings onto paper: tiling, imposing, label stock, duplex and printer correction. Knows nothing of Magic."""
