"""The browser: a thin shell over the same build, kit file and record as the commands."""
