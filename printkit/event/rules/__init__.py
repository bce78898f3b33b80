"""Who plays whom, and how they stand. Nothing here knows of paper."""
