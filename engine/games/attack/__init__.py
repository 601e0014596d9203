"""Zero-Day Attack, by Bradley Momberger, Jonathon Myers, Joshua A.C. Newman and Jonathan Venezian."""
