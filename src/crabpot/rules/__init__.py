"""The referee: cards, moves, events and records, with no clock and no I/O."""
