"""Fees, prizes and the books that hold them together. All of it is whole cents, and no cent is lost in rounding."""
