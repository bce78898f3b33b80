"""Each kind of output file, as bytes."""
