"""Tables, their logs and the songbook, in SQL. Private."""
