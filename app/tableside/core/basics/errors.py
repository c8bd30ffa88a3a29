"""The one error family. Every message is written for the person at the table."""

from tableside.core.basics.sentences import say


class TablesideError(Exception):
    """Something was refused, and nothing changed. It takes a template and its values, as `say` does."""

    def __init__(self, template: str = "", /, **values: object) -> None:
        super().__init__(say(template, **values))
        self.template, self.values = template, values


class RuleError(TablesideError):
    """The rules, or a stated limit, do not allow this."""


class DataError(TablesideError):
    """A save, file or link cannot be read."""


class TooNewError(DataError):
    """A newer release wrote this, so it must be left as it is."""
