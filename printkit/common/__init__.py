"""What every layer uses: limits, problems and their remedies, and saving a file safely."""
