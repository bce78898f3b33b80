"""What a seated format prints."""
