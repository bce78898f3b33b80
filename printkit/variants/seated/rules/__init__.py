"""Seats, teams, range, attacks and turns, with nothing drawn."""
