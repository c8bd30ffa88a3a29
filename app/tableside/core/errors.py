"""The one error family. Every message is written for the person at the table."""


class TablesideError(Exception):
    """Something was refused, and nothing changed."""


class RuleError(TablesideError):
    """The rules, or a stated limit, do not allow this."""


class DataError(TablesideError):
    """A save, file or link cannot be read."""


class TooNewError(DataError):
    """A newer release wrote this, so it must be left as it is."""
