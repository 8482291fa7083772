"""What the crowd can throw onto the stage. Cheers are not part of the game, so they are not saved."""

CHEERS = {"flame": "Fire", "hand-metal": "Rock on", "heart": "Love it", "skull": "Boo"}
"""Each icon, with its name."""
