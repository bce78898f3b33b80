"""The map and the deal. Nothing here knows of paper."""
