"""Converting what an older printkit stored. Nothing else knows of older formats."""
