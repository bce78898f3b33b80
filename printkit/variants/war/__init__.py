"""War Magic: a campaign over a map of lands, with a deck under each."""
