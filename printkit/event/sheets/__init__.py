"""The sheets that an event's organiser prints."""
