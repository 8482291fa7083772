"""Runs any game's odds, simulations and studies, and draws their reports."""
