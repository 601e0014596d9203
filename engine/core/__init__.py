"""What every game is written with: events, verbs, notation, phase machines and the one path through them."""
