"""Filters that every template has."""

from django import template

from scoresheets.wording import figures, findings, rulings, status

register = template.Library()
register.filter("figure", figures.figure)
register.filter("money", lambda cents: "" if cents is None else figures.money(cents))
register.filter("size", lambda cents: abs(cents))
register.filter("percent", figures.percent)
register.filter("cell", figures.shown)
register.filter("signed", figures.signed)
register.filter("sentence", findings.sentence)
register.filter("cause", findings.cause)
register.filter("where", findings.where)
register.filter("cure", findings.cure)
register.filter("settled", findings.settled)
register.filter("stay", lambda stay: rulings.stay(stay.first, stay.last))
register.filter("verdict", status.verdict)
register.filter("reasons", status.reasons)
register.filter("series_name", status.series_name)
register.filter("seat_name", status.seat_name)
