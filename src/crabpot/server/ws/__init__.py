"""WebSockets: their limits, their heartbeat, and the order in which frames leave."""
