"""Games' own apps and the plain app, on one origin."""

import json
from pathlib import Path

from tableside.saves.formats import CAMPAIGNS
from tableside.saves.game_files import load_game
from tableside.saves.site_games import SiteGames
from tableside.saves.storage import HEAD, SPARE
from tests.designs import EXAMPLES
from tests.tab import FakeHost, MemoryStorage, Tab

RELEASED = json.loads((Path(__file__).parent.parent / "saves/fixtures/2-store.json").read_text("utf-8"))


def own_app(example, **changes):
    class Host(FakeHost):
        def site_games(self):
            return SiteGames.of_its_own(load_game(EXAMPLES[example] | changes)).text

    return type("OwnTab", (Tab,), {"new_host": Host})


Lamps, Post = own_app("lamplighters"), own_app("postage-due")


def listed(tab):
    return [card.h2.text for card in tab.go("campaigns").screen.select(".card-head")]


def backup(tab):
    return tab.go("data").tap("Back up").host.downloads[-1][1]


def formats(storage):
    heads = (json.loads(storage.texts[key]) for key in storage.keys(HEAD))
    return {head["campaign"]["name"]: head["format"] for head in heads}


def test_each_opens_lists_and_backs_up_only_its_own_and_the_plain_app_lists_all():
    lamps = Lamps.trying("Lamplighters").tap("Roll")
    post = Post(lamps.storage, tab_storage=lamps.host.tab_storage)
    assert not post.app.campaign.exists
    post.tap("Try Postage Due")
    assert (listed(lamps), listed(post)) == (["Lamplighters"], ["Postage Due"])
    assert [each["campaign"]["name"] for each in json.loads(backup(post))["campaigns"]] == ["Postage Due"]
    assert sorted(listed(Tab(lamps.storage))) == ["Lamplighters", "Postage Due"]
    lamps.go("campaigns").tap("Delete")
    assert "Deleted campaigns" not in post.go("campaigns").text


def test_each_comes_back_to_its_own_character_and_counts_its_own_backups():
    lamps = Lamps.trying("Lamplighters")
    who = lamps.history.campaign.party[1].id
    lamps.send('["switch"]', who)
    backup(Post(lamps.storage, tab_storage=lamps.host.tab_storage).tap("Try Postage Due"))
    for again in (Lamps(lamps.storage), Lamps(lamps.storage, tab_storage=lamps.host.tab_storage)):
        assert again.app.campaign.character.id == who
        assert "Last backed up: never" in again.go("data").text


def test_a_released_store_opens_in_its_games_app_and_the_rest_of_it_is_untouched():
    storage = MemoryStorage(RELEASED)
    assert not Lamps(storage).app.campaign.exists
    assert RELEASED.items() <= storage.texts.items()
    post = Post(storage)
    assert (post.history.campaign.name, post.app.preferences.device.real_dice) == ("Postage Due", True)
    assert formats(storage) == {"Postage Due": CAMPAIGNS.current, "The Lantern Ferry": 2, "The Drifting Heron": 2}
    assert {
        key: text for key, text in RELEASED.items() if post.app.campaign.id not in key
    }.items() <= storage.texts.items()


def test_the_plain_app_does_not_upgrade_the_campaign_of_a_game_that_it_does_not_have():
    storage = MemoryStorage({key: text.replace("Postage Due", "Saltmarsh") for key, text in RELEASED.items()})
    assert "Saltmarsh" in listed(Tab(storage))
    assert [name for name, number in formats(storage).items() if number == 2] == ["Saltmarsh"]


def test_another_games_damage_and_newer_saves_are_not_its_business():
    lamps = Lamps.trying("Lamplighters")
    texts, head = lamps.storage.texts, HEAD + lamps.app.campaign.id
    texts[head] = damaged = texts[head][:-5]
    assert (Post(lamps.storage).alerts, texts[head]) == ("", damaged)
    assert "recovered" in Lamps(lamps.storage).alerts
    assert Post(lamps.storage).alerts == ""
    texts[head] = texts[SPARE + lamps.app.campaign.id] = json.dumps(json.loads(texts[head]) | {"format": 99})
    assert Post(lamps.storage).alerts == ""


def test_what_is_brought_into_an_own_app_stays_there_and_replaces_no_other_apps():
    plain = Tab.trying("Opifex")
    text, link, head = backup(plain), plain.go("").share(), HEAD + plain.app.campaign.id
    before = plain.storage.texts[head]
    Post(plain.storage).paste(link).tap("Import").paste(text).tap("Import")
    assert plain.storage.texts[head] == before
    plain.go("campaigns").tap("Open The Lantern Ferry (restored)", "Roll")
    assert sorted(listed(Post(plain.storage))) == ["The Lantern Ferry", "The Lantern Ferry (restored)"]
    assert listed(Lamps(plain.storage)) == []


def test_a_seat_that_another_app_holds_can_be_taken_up_again():
    link = Tab.trying("Opifex").go("party").share("Send the party")
    plain = Tab().paste(link).tap("Play as")
    Post(plain.storage).paste(link).tap("Play as")
    assert Post(plain.storage).app.campaign.guest.seat == plain.app.campaign.guest.seat


def test_a_later_version_has_the_campaigns_and_a_renamed_game_can_be_shown_them():
    storage = Lamps.trying("Lamplighters").storage
    assert listed(own_app("lamplighters", version="9", author="Ann")(storage)) == ["Lamplighters"]
    renamed = own_app("lamplighters", name="Wicks")
    assert listed(renamed(storage)) == []
    renamed(storage, "data").tap("Show their campaigns", "Open Lamplighters", "Roll")
    assert listed(renamed(storage)) == listed(Lamps(storage)) == ["Lamplighters"]
