"""Decklists and collections. One small reader a format, chosen by content, all giving the same entries."""
