"""The browser interface: a thin layer over the same build, kit file and record as the terminal uses."""
