"""Players that are programs. Each is handed one seat's messages, as a browser is."""
