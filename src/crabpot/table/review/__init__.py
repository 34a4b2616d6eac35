"""Why a game was lost: each player's costliest moments, worked out from the record alone."""
