"""Who is here, and all that lasts from game to game. A room runs its tables, and does no I/O."""
