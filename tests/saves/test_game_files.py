"""A game's file, as people write it by hand."""

import json
from random import Random

import pytest

from tableside.core.basics import limits
from tableside.core.basics.errors import DataError, TooNewError
from tableside.saves.game_files import GameFileError, read_game, write_game
from tableside.saves.game_mistakes import MOST_MISTAKES
from tests.examples import EXAMPLES, TEXT
from tests.saves.mutations import mutated, places
from tests.saves.released import FIXTURES

each_example = pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.stem)


def mistakes(*changes):
    text = TEXT
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    with pytest.raises(GameFileError) as refusal:
        read_game(text)
    return list(refusal.value.lines)


@each_example
def test_an_example_is_ours_and_everyone_in_it_can_fight(file):
    book = read_game(file.read_bytes())
    assert (book.author, read_game(write_game(book))) == ("Tableside", book)
    harming = {a.name for a in book.actions if getattr(a, "does", "") == "harm" or getattr(a, "effect", "") == "damage"}
    assert [each.name for each in book.archetypes + book.opponents if not harming & {*each.actions}] == []


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT,
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        json.dumps({**json.loads(TEXT), "$schema": "game.schema.json"}, sort_keys=True, indent="\t"),
    ],
    ids=["pasted with a mark", "marked", "UTF-16 and CRLF", "UTF-16 unmarked", "sorted and escaped"],
)
def test_it_reads_the_same_however_it_was_saved(saved):
    assert read_game(saved) == read_game(TEXT)


@pytest.mark.parametrize(
    ("old", "new", "place", "advice"),
    [
        ('"benefit": 3', '"benfit": 3', "actions › Flare › benfit", "Did you mean “benefit”?"),
        ('"abilities"', '"Abilities"', "rules › Abilities", "Did you mean “abilities”?"),
        ('"name": "Flare"', '"nmae": "Flare"', "actions › number 2 › nmae", "Did you mean “name”?"),
        ('"licence"', '"license"', "license", "Did you mean “licence”?"),
        (
            '"vital": true',
            '"odd": true',
            "counters › Warmth › odd",
            "Here it knows name, maximum, vital, start, recovers, points, party.",
        ),
        ('"die": 8', '"die": "8"', "rules › die", "should be a whole number."),
        ('"version": "1"', '"version": 1', "version", "should be a text in quotes."),
        ('"round"', '"turn"', "rules › abilities › Legs › recovers", "“rest”, “round”, “evening”, “never”."),
        ('{"name": "Nerve"}', '"Nerve"', "rules › abilities › number 1", "should be a part in { }."),
        ('["Brass-shod pole"]', '"Brass-shod pole"', "archetypes › Poleman › gear", "should be a list in [ ]."),
        ('"name": "Flare", ', "", "actions › number 2 › name", "This is missing."),
        (
            '"ability": "Oil"',
            '"ability": "O\\nil"',
            "actions › Flare › ability",
            "“O il” is not among the game’s abilities.",
        ),
        ('"base": "opifex"', '"base": "chess"', "base", "“opifex” or “tasks”."),
    ],
)
def test_one_slip_is_one_mistake_with_its_place(old, new, place, advice):
    [line] = mistakes((old, new))
    assert (line.partition(": ")[0], line[-len(advice) :]) == (place, advice)


def test_mistakes_of_different_kinds_are_all_named():
    lines = mistakes(
        ('"pitch"', '"pich"'),
        ('"gold"', '"beige"'),
        ('"die": 8', '"die": 7'),
        ('"maximum": 10', '"maximum": 2.5'),
        ('"defence": "Nerve"', '"defence": "Nerves"'),
    )
    found = [line.partition(": ")[0] for line in lines]
    assert found == ["pich", "colour", "rules", "counters › Warmth › maximum", "archetypes › Poleman › defence"]


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        (TEXT.replace('"experience": 2', '"experience": 2,'), "a comma too many at line 23, column 20"),
        (TEXT.replace('"die": 8', '"die": 8, "die": 6'), "“die” is given twice"),
        (TEXT.encode("cp1252"), "not text in UTF-8"),
        ((FIXTURES / "1-backup.json").read_bytes(), "a backup"),
        (TEXT + " " * limits.GAME_BYTES, "larger than 1 MB"),
        ("[" * 10_000, "nested too deeply"),
        ("[]", "A game file starts with"),
    ],
    ids=["comma", "twice", "encoding", "backup", "large", "deep", "list"],
)
def test_what_cannot_be_read_says_why(raw, reason):
    with pytest.raises(DataError, match=reason):
        read_game(raw)


def test_a_newer_format_is_not_called_a_mistake():
    with pytest.raises(TooNewError):
        read_game(TEXT.replace('"format": 3', '"format": 99'))


def test_only_so_many_mistakes_are_named():
    assert len(mistakes(('"die": 8', ", ".join(f'"key {n}": 0' for n in range(5_000))))) == MOST_MISTAKES


def test_a_list_far_too_long_is_told_its_limit():
    rows = "".join(f'{{"name": "Number {n}"}}, ' for n in range(5_000))
    assert mistakes(('"conditions": [', f'"conditions": [{rows}')) == [
        "conditions: There can be at most 60 conditions."
    ]


def damaged(text, randomness):
    for _ in range(randomness.randint(1, 3)):
        data = mutated(text, randomness)
        if randomness.random() < 0.3:
            holder, key = randomness.choice([place for place in places(data) if isinstance(place[0], dict)])
            holder[key[:-1]] = holder.pop(key)
        text = json.dumps(data)
    raw = bytearray(text.encode())
    if randomness.random() < 0.2:
        raw[randomness.randrange(len(raw))] = randomness.randrange(256)
    return bytes(raw)


@each_example
def test_a_mutated_game_is_read_whole_or_refused_with_reasons(file):
    randomness, text, read = Random(file.stem), file.read_text("utf-8"), 0
    for _ in range(200):
        try:
            book = read_game(damaged(text, randomness))
        except DataError as refusal:
            reasons = getattr(refusal, "lines", [str(refusal)])
        else:
            assert read_game(write_game(book).encode()) == book
            read += 1
            continue
        assert reasons
        assert [line for line in reasons if not line.isprintable() or "cannot be read" in line] == []
    assert 0 < read < 200
