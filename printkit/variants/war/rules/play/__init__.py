"""The war itself: commands, and the rules that they must keep."""
