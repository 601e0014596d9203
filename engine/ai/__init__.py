"""What every game's computer player is used for: advice, self-play and reviews."""
