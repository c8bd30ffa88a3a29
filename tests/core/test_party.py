import pytest

from tableside import RuleError
from tableside.core.moves.party import AddCharacter, ClearOpponents, CopyCharacter
from tableside.games.opifex.moves import Act
from tests.tables import opifex_table, play, sheet


def names(table):
    return [character.name for character in table.campaign.characters]


def test_opponents_are_numbered_as_they_multiply_and_cleared_together():
    table = opifex_table()
    table = play(table, AddCharacter("Guard", sheet(table), opponent=True))
    for _ in range(3):
        table = play(table, CopyCharacter(table.campaign.opponents[0].id))
    assert names(table)[2:] == ["Guard 1", "Guard 2", "Guard 3", "Guard 4"]
    assert names(play(table, ClearOpponents())) == ["Ash", "Bee"]


def test_a_copy_starts_rested():
    table = play(play(opifex_table(), Act("ash", 1, 1), 1), CopyCharacter("ash"))
    assert (names(table)[-1], sheet(table, table.last.id).pool(1).current) == ("Ash (copy)", 5)


def test_a_campaign_holds_200_characters():
    table = opifex_table()
    for _ in range(198):
        table = play(table, CopyCharacter("ash"))
    with pytest.raises(RuleError, match="at most 200 characters"):
        play(table, CopyCharacter("ash"))


@pytest.mark.parametrize(("name", "reason"), [(" ", "needs a name"), ("x" * 81, "at most 80")])
def test_names_are_checked(name, reason):
    with pytest.raises(RuleError, match=reason):
        play(opifex_table(), AddCharacter(name, sheet(opifex_table())))
