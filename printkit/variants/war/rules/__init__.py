"""War Magic's rules: the map, the deal and the campaign's play. Nothing here lays out or draws a page."""
