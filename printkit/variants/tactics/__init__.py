"""Tactics: Magic on a grid of squares."""
