"""The party card game You've Got Crabs: a referee, a server and bots."""
