"""Bots at a table with a virtual clock: one game, or a tournament of many."""
