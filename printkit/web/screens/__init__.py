"""One module a screen. Each has its routes, and no rule of any game."""
