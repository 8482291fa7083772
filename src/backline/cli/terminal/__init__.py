"""A seat in the terminal. It knows no game: it reads the same prompts and offers as a phone."""
