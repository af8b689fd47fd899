"""Wiring: settings, root URLs, the server and the command's entry point. Skat lives in `scoresheets`."""
