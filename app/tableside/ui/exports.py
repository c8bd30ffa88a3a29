"""The log and the recap as text that leaves the app: for chat, and as Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from tableside.core.basics.sentences import say
from tableside.core.gate.view import EntryView
from tableside.game import AnyGame
from tableside.ui import recap
from tableside.ui.wording import marks, report
from tableside.widgets.words import dotted

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~#&!$@]|(?<=\w)[.:](?=[/\w])|^[-+=]")
_CHAT_MARKUP = re.compile(r"[\\`*_\[\]<|~]")
_VOID = {"undone": "Undone", "struck": "Struck out"}
_ZERO_WIDTH_SPACE = "\u200b"
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RIGHT_TO_LEFT = re.compile(f"{_LETTER}(?:[^A-Za-z0-9·]*{_LETTER})?")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def _isolated(text: str) -> str:
    """Right-to-left words would pull the numbers after them to their left. The page does the same in isolate.js."""
    return _RIGHT_TO_LEFT.sub("\u2068\\g<0>\u2069", _DIRECTION_CONTROLS.sub("", text))


def _one_line(text: str) -> str:
    return _isolated(" ".join(text.split()))


def _for_chat(line: str) -> str:
    """A backslash stops markup, but not a mention. The line must start with our own words, so that it is no command."""
    return _CHAT_MARKUP.sub(r"\\\g<0>", _one_line(line)).replace("@", f"@{_ZERO_WIDTH_SPACE}")


def chat_line(game: AnyGame, entry: EntryView) -> str:
    mark = "" if entry.counts else _VOID[entry.mark]
    return _for_chat(dotted(say("Round {round}", round=entry.round), mark, report(game, entry.facts).line))


def chat_log(game: AnyGame, entries: Iterable[EntryView]) -> str:
    lines = []
    for evening, run in groupby((e for e in entries if not e.facts.is_quiet), lambda entry: entry.evening):
        lines += [say("Evening {n}", n=evening), *(chat_line(game, e) + " (secret)" * e.secret for e in run), ""]
    return "\n".join(lines).strip() or "Nothing has happened here yet."


def chat_recap(name: str, evening: int, scenes: Sequence[recap.Scene]) -> str:
    lines = [say("Evening {evening} of {name}", evening=evening, name=name)]
    for scene in scenes:
        lines += ["", say("Scene: {name}", name=scene.name)] if scene.name else [""]
        lines += (
            say("• {text} (secret)" if moment.secret else "• {text}", text=moment.text) for moment in scene.moments
        )
    return "\n".join(map(_for_chat, lines if scenes else [*lines, recap.NOTHING]))


def _escaped(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", _one_line(text)))


def _item(text: str, remark: str, counts: bool = True) -> str:
    """A text of several lines keeps them, all inside the one item."""
    body = "  \n  ".join(filter(None, map(_escaped, text.splitlines())))
    return f"- {body if counts else f'~~{body}~~'}" + (remark and f" *({remark})*")


def markdown_log(game: AnyGame, name: str, entries: Iterable[EntryView]) -> str:
    def lines() -> Iterator[str]:
        yield f"# {_escaped(name)}"
        for evening, of_evening in groupby((e for e in entries if not e.facts.is_quiet), lambda e: e.evening):
            yield "\n## " + say("Evening {n}", n=evening)
            for scene, of_scene in groupby(of_evening, lambda entry: entry.scene):
                if scene:
                    yield f"\n### {_escaped(scene)}"
                for round_number, of_round in groupby(of_scene, lambda entry: entry.round):
                    title = say("Round {n}", n=round_number)
                    yield f"\n{'####' if scene else '###'} {title}\n"
                    for entry in of_round:
                        told = report(game, entry.facts)
                        text = told.line if told.verdict else "\n".join(each.title for each in (told, *told.parts))
                        yield _item(text, marks(entry), entry.counts)

    return "\n".join(lines()) + "\n"


def markdown_recap(name: str, evening: int, scenes: Sequence[recap.Scene]) -> str:
    blocks = ["# " + say("{name}: evening {n}", name=_escaped(name), n=evening)]
    for index, scene in enumerate(scenes):
        blocks.append(f"## {_escaped(scene.name)}" if scene.name else "---" if index else "")
        blocks.append("\n".join(_item(moment.text, "secret" * moment.secret) for moment in scene.moments))
    return "\n\n".join(filter(None, blocks if scenes else [*blocks, recap.NOTHING])) + "\n"
