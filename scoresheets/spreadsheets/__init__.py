"""Bytes to plain rows and row errors, and lists back to bytes. Nothing here touches the database."""
