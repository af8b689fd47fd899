"""Backups: the file, the tables in it, where files are kept, and making and restoring them."""
