"""What an organiser prints."""
