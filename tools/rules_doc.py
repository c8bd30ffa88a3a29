"""Writes docs/rules.md from the reference that the app shows: `python -m tools.rules_doc`."""

from collections.abc import Iterator

from tableside.core.basics.sentences import say
from tableside.game import AnyGame
from tableside.games.aids import SHARED_AIDS
from tableside.games.registry import GAMES
from tools.in_pyodide import ROOT

FILE = ROOT / "docs/rules.md"
_OPENING = """<!-- Written by `make docs` from each game's reference.py, and games/aids.py. Edit those. -->

# Rules and readings

The rules as Tableside plays them, in our own words. The app shows the same list, with the campaign's own settings.

- **As written**: the rule text says so.
- **Our reading**: the text is silent, unclear or missing a chart, and we decided.
- **House aid**: an extra that the text does not have.

A GM changes the settings under More, House rules. A change never rewrites earlier rolls.
Outcomes, costs, the push, tables and triggers are a designer's own rules.
[The game file](game-file.md#what-follows) says how they are played.
"""


def _section(game: AnyGame) -> Iterator[str]:
    yield f"## {game.name}\n"
    yield f"[{game.credit.title}]({game.credit.address}) belongs to {game.credit.source}.\n"
    yield "| Rule | Standing | How it is played | Default setting |\n|---|---|---|---|"
    for rule in (rule for rule in game.reference if rule not in SHARED_AIDS):
        default = rule.setting(game.settings()) if rule.setting else ""
        yield f"| {say(rule.title)} | {rule.source} | {say(rule.text)} | {default} |"
    yield ""


def _shared_section() -> Iterator[str]:
    yield "## Aids for both games\n"
    yield "| Rule | Standing | How it is played |\n|---|---|---|"
    yield from (f"| {say(rule.title)} | {rule.source} | {say(rule.text)} |" for rule in SHARED_AIDS)
    yield ""


def text() -> str:
    return "\n".join([_OPENING, *(line for game in GAMES.values() for line in _section(game)), *_shared_section()])


if __name__ == "__main__":
    FILE.write_text(text(), "utf-8")
