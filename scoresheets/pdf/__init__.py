"""Plain values to PDF bytes, and signing and verifying them. Nothing here touches the database.

Everything is drawn on reportlab's canvas: it is fast, and it never reads a name as markup.
"""
