"""Writes. Each service checks rights and state, saves and logs, in one transaction."""
