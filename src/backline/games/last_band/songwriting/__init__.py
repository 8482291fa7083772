"""Bringing and editing a song, away from any table. The rules use none of it."""
