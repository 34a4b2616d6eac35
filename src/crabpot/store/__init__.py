"""A history of opaque entries for each room, in SQLite or PostgreSQL."""
