from tableside.core.characters.looks import EMBLEMS
from tableside.features.settings.emblem_credits import EMBLEMS_BY
from tests.tab import Tab


def emblems(tab, within):
    return [use["href"].removeprefix("#e-") for use in tab.screen.select(f"{within} .emblem use")]


def test_cards_and_entries_bear_their_characters_emblems():
    tab = Tab.trying("Opifex").tap("Roll", "Party", "Add a Guard", "One more Guard", "Next round")
    assert emblems(tab, ".cards") == ["giant", "raven", "moth", "guard", "guard"]
    assert emblems(tab.go("log"), ".entries") == ["guard", "guard", "giant"]


def test_a_secret_opponents_roll_bears_no_emblem_for_players():
    tab = Tab.trying("Tasks").go("party").tap("Keep Void drone secret", "Choose Void drone", "Roll")
    assert "drone" in emblems(tab.go("log"), ".entries")
    tab.go("more").tap("Players’ view").go("log")
    assert "drone" not in emblems(tab, "main")


def test_a_look_travels_in_a_link():
    link = Tab.trying("Opifex").go("sheet").share()
    other = Tab().paste(link)
    assert emblems(other, "h2") == ["giant"]
    assert emblems(other.tap("Import").go("party"), ".cards") == ["giant"]


def test_the_last_change_and_a_correction_bear_an_emblem():
    tab = Tab.trying("Opifex").tap("Roll", "Correct this roll")
    assert emblems(tab, ".result") == ["giant"]
    assert emblems(tab.tap("Cancel").go("party").tap("Add a Guard"), "#status") == ["guard"]


def test_more_names_the_author_of_every_emblem():
    assert sorted(", ".join(EMBLEMS_BY.values()).split(", ")) == sorted(EMBLEMS)
    shown = Tab.trying("Opifex").go("more").screen.text
    assert [author for author, own in EMBLEMS_BY.items() if f"By {author}: {own}." not in shown] == []
