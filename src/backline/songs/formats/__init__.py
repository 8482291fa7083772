"""One module a format. A text format has `matches(rows)` and `read(rows)`."""
