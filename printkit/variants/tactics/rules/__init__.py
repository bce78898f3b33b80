"""The map as squares: its text, its paths, and random ones. Nothing here draws."""
