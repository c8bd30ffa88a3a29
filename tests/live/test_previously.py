"""Between evenings: what a new one opens on, the story's log, and the one search."""

from dataclasses import replace

import pytest

from tableside.core.belongings.holders import STASH
from tableside.core.belongings.moves import AddItem
from tableside.core.campaign.notebook import NotePage
from tableside.core.characters.items import Item
from tableside.core.fights.bestiary import AddToBestiary
from tableside.core.harm.moves import AddCondition, Affect
from tableside.core.history.log import Log
from tableside.core.notebook.handouts import ShowPage
from tableside.core.party.experience import Award
from tableside.core.story.moves import AddNote, Noted
from tableside.core.story.time import NewEvening
from tableside.widgets.actions import play
from tests.live.group import Group, Phone
from tests.tab import Tab, words
from tools.long_campaign import long_campaign

PAGES = (
    NotePage("sable", "Mother Sablé", "She sells eels.", "She is the smuggler.", "person"),
    NotePage("bell", "Who rang the bell?", topic="thread"),
    NotePage("debt", "The ferryman’s debt", topic="thread", closed=True),
    NotePage("mole", "The mole", topic="thread", kept_back=True),
)


def with_pages(history):
    return Tab.holding(replace(history, campaign=replace(history.campaign, notebook=PAGES)))


def make(tab, *moves):
    for move in moves:
        tab.send(play(move))
    return tab


def previously(tab):
    card = tab.go("").screen.select_one(".previously")
    return words(card) if card else ""


def finds(tab, query):
    tab.go("notebook").send(tab.screen.find(type="search")["data-input"], query)
    return tab.screen.select(".finds li > *")


def second_evening(game="Opifex"):
    group = Group()
    gm = group.gm = Phone(group, with_pages(Tab.trying(game).history).storage).go("live").tap("Go live")
    group.invitation, group.party = gm.field("Invitation")["value"], gm.history.campaign.party
    phone, who = group.seat(0), group.party[0].id
    make(gm, AddNote("We met Zoë."), AddNote("Zoë lied.", secret=True), Affect(who, 1))
    make(gm, AddCondition(who, "Broken arm", -1), AddCondition(who, "Dazed", 0, 2), NewEvening())
    group.wait()
    return group, gm, phone


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_a_new_evening_opens_on_what_each_may_know_until_they_put_it_away(game):
    group, gm, phone = second_evening(game)
    last_time, _, rest = previously(phone).partition("Open threads")
    assert "We met Zoë." in last_time
    assert "Broken arm" in last_time
    assert "Who rang the bell?" in rest
    assert f"Still hurt {group.party[0].name}:" in rest
    assert "Dazed" not in last_time
    assert not any(word in last_time + rest for word in ("lied", "mole", "debt"))
    assert "The mole secret" in previously(gm)

    phone = phone.tap("Play on").reloaded()
    assert not previously(phone)
    assert previously(gm)
    make(gm, NewEvening())
    group.wait()
    assert previously(phone)
    assert not previously(phone.tap("Roll"))


def test_it_gives_way_to_a_call_and_to_a_turn_and_comes_back():
    group, gm, phone = second_evening()
    gm.go("party").tap("Ask for a roll", "Ask for it")
    group.wait()
    assert not previously(phone)
    phone.tap("Roll")
    gm.go("party").tap("Take turns")
    group.wait()
    assert not previously(phone)
    assert previously(phone.tap("End turn"))


def test_the_recap_has_loot_experience_and_what_was_shown_and_the_search_finds_items():
    group, gm, phone = second_evening()
    gm.go("edit/rules").tap("Increase experience cost", "Save")
    make(gm, AddItem(group.party[0].id, Item("Épée")), AddItem(STASH, Item("Rope")), Award(3), ShowPage("sable"))
    make(gm, NewEvening())
    group.wait()
    last_time = previously(phone).partition("Open threads")[0]
    assert all(word in last_time for word in ("Épée", "Rope", "3 experience", "Mother Sablé"))
    assert [words(each.b) for each in finds(phone, "epee")] == [group.party[0].name, "Evening 2"]
    assert [words(each.b) for each in finds(phone, "rope")] == ["The stash", "Evening 2"]


def test_with_nothing_to_say_it_does_not_appear():
    history = Tab.trying("Opifex").history
    tab = Tab.holding(replace(history, campaign=replace(history.campaign, trackers=())))
    assert not previously(tab.go("party").tap("New evening"))


def test_a_player_reads_everything_with_no_signal_and_no_gm():
    _, gm, phone = second_evening()
    gm.put_down()
    phone = phone.signal(False).reloaded().signal(False)
    assert "Broken arm" in phone.go("sheet").text
    assert "She sells eels." in phone.go("notebook/sable").text
    assert "We met Zoë." in phone.go("log").tap("Recap", "Evening 1").text
    assert len(finds(phone, "zoe")) == 1


def test_the_search_finds_what_each_may_know_and_leads_there():
    _, gm, phone = second_evening()
    for query in ("smuggler", "mole", "lied"):
        assert len(finds(gm, query)) == 1
        assert not finds(phone, query)
    assert "She sells eels." in phone.use(finds(phone, "SABLE")[0]).text
    sheet, entry = finds(phone, "broken arm")
    assert phone.use(sheet).app.navigation.route.path == "sheet"
    assert "Broken arm" in words(phone.use(entry).screen.select_one(".sought"))
    assert not finds(gm.send('["hand_over"]'), "smuggler")


def test_the_search_reaches_the_oldest_entry_and_forgets_what_is_undone():
    history = long_campaign("tasks", 3, 300)
    oldest, *others = history.log
    tab = Tab.holding(replace(history, log=Log.of((replace(oldest, facts=Noted("An egret."), replay=None), *others))))
    assert words(tab.use(finds(tab, "egret")[0]).screen.select_one(".sought")) == "Note: An egret."
    assert finds(make(tab, AddNote("A heron.")), "heron")
    assert not finds(tab.tap("Undo"), "heron")


def test_the_log_can_be_filtered_to_the_story():
    tab = make(Tab.trying("Tasks"), AddNote("A heron.")).go("party").tap("Next round", "Log", "The story")
    assert [words(each) for each in tab.screen.select(".entries .text")] == ["Note: A heron."]
    assert "Round 2 begins" in words(tab.tap("Everyone").screen.select_one(".entries"))


def test_preparation_can_be_undone_but_is_not_in_the_log():
    tab = Tab.trying("Tasks")
    make(tab, AddToBestiary("Wyvern", tab.history.campaign.party[0].sheet))
    assert "Wyvern is added to the bestiary." in tab.go("encounters").status
    assert "Wyvern" not in tab.exported(secrets=True)
    assert not any("Wyvern" in words(each) for each in tab.screen.select(".entries"))
    assert "Wyvern" not in [each.name for each in tab.tap("Undo").history.campaign.bestiary]
    assert "Wyvern" not in tab.tap("Put it back").exported(secrets=True)
