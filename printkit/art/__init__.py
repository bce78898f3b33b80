"""printkit's own drawings, all vector and seeded: terrain, ornaments, icons and the marks of players and mana."""
