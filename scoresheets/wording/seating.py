from collections import Counter

from django.utils.translation import ngettext


def describe_tables(sizes: list[int]) -> str:
    """6 tables of 4, 1 table of 3"""
    return ", ".join(
        ngettext("%(count)d table of %(size)d", "%(count)d tables of %(size)d", count) % {"count": count, "size": size}
        for size, count in Counter(sizes).items()
    )
