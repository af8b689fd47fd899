#!/usr/bin/env python3
"""In a checkout, `python manage.py X` is the same as the installed `skatclub X`."""

from skatclub.cli import main

if __name__ == "__main__":
    main()
