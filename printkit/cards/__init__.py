"""What a card is, the traits derived from its text, and the sources that names are looked up in."""
