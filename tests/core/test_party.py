import pytest

from tableside import RuleError
from tableside.core.party.moves import AddCharacter, ClearOpponents, CopyCharacter
from tableside.games.opifex.rules.act import Act
from tests.histories import opifex_history, play, sheet


def names(history):
    return [character.name for character in history.campaign.characters]


def test_opponents_are_numbered_as_they_multiply_and_cleared_together():
    history = opifex_history()
    history = play(history, AddCharacter("Guard", sheet(history), opponent=True))
    for _ in range(3):
        history = play(history, CopyCharacter(history.campaign.opponents[0].id))
    assert names(history)[2:] == ["Guard", "Guard 2", "Guard 3", "Guard 4"]
    assert names(play(history, ClearOpponents())) == ["Ash", "Bee"]


def test_a_copy_starts_rested():
    history = play(play(opifex_history(), Act("ash", 1, 1), 1), CopyCharacter("ash"))
    assert (names(history)[-1], sheet(history, history.last.id).pool(1).current) == ("Ash (copy)", 5)


def test_a_campaign_holds_200_characters():
    history = opifex_history()
    for _ in range(198):
        history = play(history, CopyCharacter("ash"))
    with pytest.raises(RuleError, match="at most 200 characters"):
        play(history, CopyCharacter("ash"))


@pytest.mark.parametrize(("name", "reason"), [(" ", "needs a name"), ("x" * 81, "at most 80")])
def test_names_are_checked(name, reason):
    with pytest.raises(RuleError, match=reason):
        play(opifex_history(), AddCharacter(name, sheet(opifex_history())))
