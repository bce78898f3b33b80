"""The browser's screens, one module each. A module has its screen's routes, and no rule of any game."""
