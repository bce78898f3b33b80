"""What the variants share: the theme, page furniture, boards, stat cards, markers, trackers and rule sheets."""
