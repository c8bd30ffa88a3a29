"""Tableside. The public surface is `RuleError`, `tableside.opifex` and `tableside.tasks`."""

from tableside.core.errors import RuleError

__all__ = ["RuleError"]
