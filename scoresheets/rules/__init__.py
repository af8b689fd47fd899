"""Skat in plain Python. Nothing here knows a database, a language or a clock.

The names below are the ones offered to other programs; the modules behind them may change.
"""

from scoresheets.rules.games import Declaration, Edition, Flaw, GameValue, ImpossibleGame, Kind, Level, appraise

__all__ = ["Declaration", "Edition", "Flaw", "GameValue", "ImpossibleGame", "Kind", "Level", "appraise"]
