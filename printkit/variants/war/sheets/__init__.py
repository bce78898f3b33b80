"""What War Magic prints."""
