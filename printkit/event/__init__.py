"""Tournaments for any variant: the roster, pairings and standings, and the event's sheets."""
