"""Immutable shapes, and the text measuring that places them. Units are points; y runs down the page."""
