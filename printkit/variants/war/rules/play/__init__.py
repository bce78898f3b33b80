"""The war itself: orders, and the rules that they must keep."""
