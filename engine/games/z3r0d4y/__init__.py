"""z3r0d4y, by Tomoki Motohashi: one Admin against one to three Hackers."""
