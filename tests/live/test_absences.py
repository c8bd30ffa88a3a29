"""Characters who are away tonight or retired (S12)."""

import pytest

from tableside.core.basics.errors import RuleError
from tableside.core.campaign.turns import line_up, who_is_up
from tableside.core.fights.turn_moves import BeginTurns, EndTurn, PlaceInOrder
from tableside.core.gate.view import for_players
from tableside.core.party.absences import SetAbsence
from tableside.core.party.moves import Import
from tableside.core.story.time import NewEvening
from tests.histories import correct, opifex_fight, play, undo
from tests.live.group import Group
from tests.tab import Tab


def _played(*moves):
    history = opifex_fight()
    for move in moves:
        history = play(history, move)
    return history


def _order(history):
    seen, known = ([each.id for each in line_up(c)] for c in (for_players(history.campaign), history.campaign))
    assert seen == known
    return known


def test_a_new_evening_ends_being_away_but_not_retirement():
    history = _played(SetAbsence("ash", "away"), SetAbsence("bee", "retired"), NewEvening())
    assert [each.id for each in history.campaign.present] == ["ash"]


def test_an_opponent_cannot_be_away():
    with pytest.raises(RuleError, match="Only a member of the party"):
        _played(SetAbsence("imp", "away"))


def test_leaving_hands_the_turn_on_and_coming_back_takes_nobodys():
    history = _played(BeginTurns(), SetAbsence("ash", "away"))
    assert _order(history) == ["bee", "imp"]
    assert _order(play(history, SetAbsence("ash"))) == ["bee", "imp", "ash"]


def test_someone_absent_can_be_given_a_turn():
    assert _order(_played(SetAbsence("ash", "retired"), BeginTurns(), PlaceInOrder("ash", 1))) == ["bee", "ash", "imp"]


def test_striking_out_an_absence_gives_back_the_missed_turn_and_can_be_undone():
    history = _played(BeginTurns(), SetAbsence("ash", "away"))
    later = play(history, EndTurn("bee"))
    struck = correct(later, history.last, strike=True)
    assert who_is_up(struck.campaign).id == "ash"
    assert undo(struck).campaign == later.campaign


def test_a_sheet_from_a_link_does_not_end_a_retirement():
    sent = opifex_fight().campaign.character("ash")
    assert _played(SetAbsence("ash", "retired"), Import((sent,))).campaign.character("ash").absence == "retired"


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_the_screens_leave_out_whoever_is_away(game):
    tab = Tab.trying(game)
    first, second, *_ = tab.history.campaign.party
    tab.go("party").tap(f"Open the sheet of {second.name}", "Away tonight")
    assert f"{second.name} is away tonight." in tab.go("").text
    assert second.name not in tab.tap(f"Play {first.name}").screen.select_one(".who").text
    assert tab.go("tv").text.count(second.name) == tab.status.count(second.name)
    tab.go("party").tap("Ask for a roll", "Ask for it")
    assert second.id not in tab.history.last.about
    tab = tab.reloaded().go("party").tap(f"Bring back {second.name}")
    assert not tab.history.campaign.absent


def test_a_player_who_turns_up_after_all_picks_their_character_and_is_back():
    group = Group.live("Opifex")
    name = group.party[0].name
    group.gm.go("sheet").tap("Away tonight")
    group.wait()
    phone = group.invite()
    assert not phone.screen.select_one(".seat-choices").find(string=name)
    phone.tap(f"Choose {name}").go("sheet").tap("Bring back")
    group.wait()
    assert not group.gm.history.campaign.absent
    assert "Retire" not in phone.text
