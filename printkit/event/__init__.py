"""Tournaments for any variant: the roster, pairings and standings, and the sheets for the night."""
