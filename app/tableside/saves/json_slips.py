"""Why a text is not JSON, with its line and a mark at the place."""

from json import JSONDecodeError

from tableside.core.basics.errors import DataError
from tableside.core.basics.sentences import say

_SHOWN = 40  # characters on each side of the mark
# By what stands at the place.
_ADVICE = (
    (("//", "/*", "#"), "JSON has no comments."),
    (tuple("“”„‘’'"), 'Put keys and texts in straight double quotes (").'),
    (("```",), "Remove the lines of backticks around it."),
    (("+",), "Write a number with no plus sign."),
    (("\n", "\r"), "Close the text on this line, and write a line break in it as \\n."),
    (("\t",), "Write a tab in a text as \\t."),
    (("\\",), "Write a backslash in a text as \\\\."),
    (("\u00a0",), "This is a no-break space. Type a plain one."),
    (("True", "False", "None"), "Write true, false or null, in small letters."),
)


def slip_in(error: JSONDecodeError) -> DataError:
    text = error.doc
    if (comma := _comma_too_many(error)) is not None:
        return _marked("It has a comma too many at line {line}, column {column}: {marked}", text, comma)
    place = min(error.pos, len(text.rstrip(" \t\r\n")))
    reason = say("{reason}.", reason=error.msg.removesuffix(" at").removesuffix(" starting"))
    if place == len(text.rstrip(" \t\r\n")):
        advice = "It is cut short, or a bracket is not closed."
    else:
        advice = next((advice for starts, advice in _ADVICE if text.startswith(starts, place)), "")
    template = "It is not JSON. {reason} See the mark at line {line}, column {column}: {marked}"
    return _marked(template, text, place, reason=f"{reason} {advice}".strip())


def _comma_too_many(error: JSONDecodeError) -> int | None:
    """Newer Pythons stop at it, and older ones at the bracket after it."""
    before = error.doc[: error.pos + 1]
    if before.endswith(",") and "trailing comma" in error.msg:
        return error.pos
    return before.rindex(",") if before.endswith(("]", "}")) and before[:-1].rstrip().endswith(",") else None


def _marked(template: str, text: str, place: int, **values: str) -> DataError:
    """The mark is in the line, not under it, so that it keeps its place in any font and when the line wraps."""
    before = text[text.rfind("\n", 0, place) + 1 : place]
    left, right = before.lstrip(), text[place : place + _SHOWN + 2].partition("\n")[0].rstrip()
    left = f"…{left[-_SHOWN:]}" if len(left) > _SHOWN else left
    right = f"{right[:_SHOWN]}…" if len(right) > _SHOWN else right
    marked = "".join(each if each.isprintable() else " " for each in f"{left}►{right}")
    return DataError(template, line=text.count("\n", 0, place) + 1, column=len(before) + 1, marked=marked, **values)
