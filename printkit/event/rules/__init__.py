"""An event's rules: pairings, results and standings. Nothing here deals with printing."""
