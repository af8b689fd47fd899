"""Rule values as translated words and sentences. Nothing here decides anything."""
