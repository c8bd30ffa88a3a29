"""Tableside. The public surface is `RuleError` and the modules `opifex`, `tasks` and `gamefile`."""

from tableside.core.basics.errors import RuleError

__all__ = ["RuleError"]
