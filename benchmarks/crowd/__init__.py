"""The parts of `load.py`: recorded games, a server to play them on, and its clients."""
