"""What a user may copy and change: starter kits, rule sheet text, the theme, paper and label stock."""
