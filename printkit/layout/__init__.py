"""Puts drawings on paper: tiling, imposing, label stock, duplex and printer correction. It knows nothing of Magic."""
