"""The public link: a tunnel, through a program that this machine has."""
