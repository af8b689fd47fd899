"""Filters for the staff's pages about phones."""

from django import template

from scoresheets.queries.table_progress import calling_tables

register = template.Library()
register.filter("calling_tables", calling_tables)
