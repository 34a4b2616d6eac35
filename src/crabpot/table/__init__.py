"""One game, from the huddle to the reveal. It knows seats, and no people, sockets or I/O."""
