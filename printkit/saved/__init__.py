"""What printkit keeps between evenings, as values: a kit's record, and the group's box."""
