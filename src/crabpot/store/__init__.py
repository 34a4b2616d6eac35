"""An append-only log of opaque entries for each room, in SQLite or PostgreSQL."""
