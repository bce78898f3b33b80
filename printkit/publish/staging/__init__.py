"""Deciding which parts to draw again, and drawing them into draft files."""
