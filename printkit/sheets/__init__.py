"""What the variants share: the theme, page furniture, stat cards, tables, counters, tents and rule pages."""
