"""Unsigned paper for the day of play. Describe it with `values`, and print it with `bundle.render`."""
