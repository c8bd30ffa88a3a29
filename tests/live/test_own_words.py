"""A game's own words, and its reference, reach every screen at a live table."""

from random import Random

from tests.live.group import Group
from tests.wandering import USUAL, all_said, is_about_another_campaign, wander


def test_no_screen_at_the_table_has_a_usual_word():
    group, randomness = Group.live("Lamplighters"), Random(0)
    phone, tv = group.seat(0), group.invite().tap("This screen is the TV")
    group.wait()  # the book comes with the next long bulletin
    phone.tap("Grit 2", "Roll")
    assert "spark" in tv.text
    assert "Grit" in group.gm.go("edit/call").text
    for _ in range(40):
        wander(phone, randomness)
        if is_about_another_campaign(phone):
            phone.go("")
        assert not USUAL.findall(all_said(phone) + all_said(tv) + all_said(group.gm.go("live")))


def test_a_player_reads_the_chapters_but_not_the_opponents():
    said = Group.live("Lamplighters").seat(0).go("rules").text
    assert "Every night the fog comes up" in said
    assert "Drinks lamps" not in said


def test_a_refusal_has_the_tables_words_while_the_gm_looks_at_other_games():
    group = Group.live("Lamplighters")
    phone = group.seat(0).signal(False).tap("Use Legs", "Grit 6", "Roll")
    group.gm.tap("Use Legs", "Grit 6", "Roll").go("games")
    assert "Nap, or draw on another reserve" in phone.signal(True).alerts
