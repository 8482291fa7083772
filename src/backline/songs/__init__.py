"""Lyrics files in, timed lines out. Knows no game. Private."""
