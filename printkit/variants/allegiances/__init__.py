"""Allegiances: three teams round one large table."""
