"""Formats with no board, where who sits where decides who reaches whom. Each is a file of data."""
