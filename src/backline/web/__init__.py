"""The table in the browser. Private."""
