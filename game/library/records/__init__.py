"""Which games count, and what they add up to: results, ratings, series and rivalries."""
