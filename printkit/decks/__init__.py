"""Decklists and collections. Each format has a small reader, chosen by content, and all give the same entries."""
