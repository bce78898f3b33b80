"""No game at all: a kit whose one part is its decks' playtest cards."""
