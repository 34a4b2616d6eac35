"""A Python client for a live table."""
