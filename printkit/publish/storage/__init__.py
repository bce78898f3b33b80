"""Reading and saving the record and the box."""
