"""Pages. Views read through queries and write only through services."""
