"""Proposing the phrases of an English lyric. This happens before a command, never inside the rules."""
