"""Reads: database rows become rule values and lists. Nothing here writes."""
