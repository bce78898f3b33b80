"""What printkit keeps between runs, as values: a kit's record, and the group's box."""
