"""The mat as a picture, and what shares its art: the planning map and the loose terrain tiles."""
