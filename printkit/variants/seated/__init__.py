"""Formats with no board, where the seating decides who can affect whom. Each is defined by a TOML file."""
