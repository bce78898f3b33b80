"""What the terminal, the browser and Python ask for: build, undo, mark as printed, and the rest."""
