"""`make gallery`: the pictures in the manual and the browser, from real output, and the boards' ink cover."""
