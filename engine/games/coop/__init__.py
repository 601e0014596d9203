"""Zero Day, the cooperative game by Stephen Houser, adapted from Matt Leacock's Pandemic."""
