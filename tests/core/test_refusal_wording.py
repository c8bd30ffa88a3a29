"""A refusal is one template. A game's words and users' names go into it as values."""

import pytest

from tableside.core.basics.errors import RuleError
from tableside.core.basics.vocabulary import Words, spoken_in
from tableside.core.live.receipts import Refusal
from tableside.games.opifex.rules.effort import check_effort, check_maximum
from tableside.games.opifex.rules.settings import Settings
from tableside.saves.game_files import GameFileError
from tableside.saves.places import FlawError

WORDS = Words(effort="grit", pool="urn", rest="unwinding")


def test_a_stored_refusal_is_put_into_the_words_of_whoever_reads_it() -> None:
    with pytest.raises(RuleError) as refused:
        check_effort(3, 2, "Ann’s {pool} of effort")
    with spoken_in(WORDS):
        assert Refusal.of(refused.value).sentence == "Ann’s {pool} of effort has only 2 left, not enough for 3 grit."


@pytest.mark.parametrize(
    ("words", "maximum", "rest"),
    [(Words(), "A pool's maximum", "Points from a rest"), (WORDS, "One urn's maximum", "Points from one unwinding")],
)
def test_a_games_word_never_gets_a_wrong_article(words: Words, maximum: str, rest: str) -> None:
    with spoken_in(words):
        with pytest.raises(RuleError, match=maximum):
            check_maximum(-1)
        with pytest.raises(RuleError, match=rest):
            Settings(rest=0)


def test_a_name_from_a_file_is_never_read_as_a_template() -> None:
    assert str(FlawError(["{pool}"], "“{rest}” is odd.")) == "{pool}: “{rest}” is odd."
    assert str(GameFileError(["{pool}."] * 6)) == "{pool}. " * 5 + "There is 1 more."
