"""Files as people save them, turned into text and tables. Knows nothing of Magic."""
