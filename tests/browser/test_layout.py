"""One screen for a roll, on any phone."""

from dataclasses import replace
from itertools import product

import pytest
from playwright.sync_api import expect

from tableside.games.opifex.rules.sheet import OpifexSheet, Pool, SavedAction
from tableside.saves.files import write_backup
from tableside.saves.heads import Saved
from tests.browser.inspection import ALL_OF_A_ROLL, OUT_OF_VIEW, RESULT_AND_ROLL, SIZES, sized
from tests.browser.table import attack, go_live, join
from tests.histories import opifex_history
from tools.browsing import LAPTOP, PHONE

POOLS = ["Finesse", "Might", "Wits", "Presence", "Resolve", "Lore", "Luck", "Grit"]
SPLIT_WORDS = r"""() => {
  const split = [], texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (!text.parentElement.checkVisibility() || text.parentElement.closest(".unseen")) continue;
    for (const word of text.data.matchAll(/[−+]?[\p{L}\d]+%?/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size > 1) split.push(word[0]);
    }
  }
  return split;
}"""
# Those that are too small for what they hold, and hide the rest or scroll sideways to it.
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  if (!element.checkVisibility() || element.closest(".unseen, svg, select, input")) return false;
  const { overflowX, overflowY } = getComputedStyle(element);
  const tooWide = overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1;
  const tooTall = overflowY !== "visible" && element.scrollHeight > element.clientHeight + 3;
  return tooWide || (tooTall && !element.matches(".scroll"));
}).map((element) => element.outerHTML.slice(0, 100))"""
# Lines that may end in an ellipsis, and also hide what reaches above or below them, such as the tail of a g.
CLIPPED_LETTERS = """() => [...document.querySelectorAll("#app *")].filter((element) => {
  const { textOverflow, overflowY } = getComputedStyle(element);
  return textOverflow === "ellipsis" && overflowY !== "visible";
}).map((element) => element.outerHTML.slice(0, 100))"""


def crowded_backup():
    pools = tuple(Pool(n, name, 30) for n, name in enumerate(POOLS, 1))
    sheet = OpifexSheet(pools, (SavedAction(1, "Overwhelming counterstroke", 1, 30),))
    history = opifex_history()
    ash = replace(history.campaign.character("ash"), name="Bartholomew Fitzgerald the Unready", sheet=sheet)
    return write_backup([Saved(replace(history, campaign=history.campaign.with_character(ash)), 1)]).encode()


def roll_thirty_dice(player):
    player.open_file(crowded_backup()).tap("Import", "Action: Overwhelming").type("Circumstance", "0").tap("Roll")
    assert player.page.locator("#status .die").count() == 30


@pytest.mark.parametrize("size", ["usual", "laptop"])
def test_all_that_a_usual_roll_needs_is_in_view(new_player, size):
    player = new_player(sized(size)).visit()
    for taps in (
        ["Try Opifex", "Real dice", "Roll", 3, 5],
        ["Try Tasks", "Roll", 14, 60, 2],
        ["Task: Mind spike", "Target: Void drone", "Roll", 12, 50, 0, 2],
        ["GM will say", "Roll", 12, 50, 0],
        ["Average", "Roll", 2, 50, 0],
        ["Failure", "Roll", 20, 50, 0],
        ["Check", "Roll", 12, 50, 0],
    ):
        player.go("campaigns" if taps[0].startswith("Try") else "").tap(*taps)
        player.page.locator("#pane-play .scroll").evaluate("scroller => scroller.scrollTop = 0")
        assert player.page.locator(ALL_OF_A_ROLL).count() >= 8
        assert player.page.evaluate(OUT_OF_VIEW, ALL_OF_A_ROLL) == [], taps
        assert player.page.evaluate(CUT_OFF, "#status, .result, .pools .name") == [], taps
        assert player.page.evaluate(CLIPPED_LETTERS) == [], taps


@pytest.mark.parametrize("size", SIZES)
def test_the_result_and_roll_are_in_view_together_and_no_word_splits(new_player, size):
    player = new_player(sized(size)).visit()

    def check():
        for text_size in ("100%", "200%"):
            player.page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
            assert player.page.locator(RESULT_AND_ROLL).count() == 2
            assert player.page.evaluate(OUT_OF_VIEW, RESULT_AND_ROLL) == [], text_size
            assert player.page.evaluate(SPLIT_WORDS) == [], text_size
            assert player.page.evaluate(CUT_OFF, ".forecast") == [], text_size
        player.page.evaluate("document.documentElement.style.fontSize = ''")

    roll_thirty_dice(player)
    check()
    player.go("campaigns").tap("Try Tasks", "Play Void drone", "Roll")
    check()


@pytest.mark.parametrize("size", SIZES)
def test_all_of_thirty_dice_are_in_view(new_player, size):
    player = new_player(sized(size)).visit()
    roll_thirty_dice(player)
    assert player.page.evaluate(OUT_OF_VIEW, "#status .dice") == []
    assert player.page.locator("#status .dice .die").count() == 30


def test_a_laptop_shows_the_party_the_roll_and_the_log_with_nothing_cut_off(new_player):
    player = new_player(LAPTOP).visit()

    def check():
        for part in (".card.character", ".roll", "#pane-log .verdict"):
            expect(player.page.locator(part).last).to_be_in_viewport(ratio=1)
        assert player.page.evaluate(CUT_OFF, "main *") == []

    roll_thirty_dice(player)
    check()
    for sample in ("Try Opifex", "Try Tasks"):
        player.go("campaigns").tap(sample, "Roll")
        check()


@pytest.mark.parametrize(("game", "name", "faces"), [("Opifex", "Brannoch", [3]), ("Tasks", "Sable", [20, 50, 0])])
def test_a_live_table_leaves_the_tabs_the_result_and_roll_in_view(new_phone, game, name, faces):
    gm, guest, found = new_phone(), new_phone(), []

    def check(moment, player):
        wanted = (".to-table", ".to-more", "#status :is(.verdict, .happened)", ".awaited", ".roll")
        for size, text_size in product(SIZES, ("100%", "200%")):
            page = player.resize(sized(size)["viewport"], text_size).page
            assert [page.locator(part).count() for part in wanted] == [1] * len(wanted), moment
            faults = page.evaluate(OUT_OF_VIEW, ", ".join(wanted)) + page.evaluate(CUT_OFF, "nav, nav *, .awaited *")
            found.extend((moment, size, text_size, fault) for fault in faults + page.evaluate(SPLIT_WORDS))
        player.resize(PHONE["viewport"])

    join(guest, go_live(gm.visit().tap(f"Try {game}"))).tap("Roll")
    gm.go("live").tap(f"Ask for a roll from {name}").type("What it is for", "Spot the ambush").tap("Ask for it")
    check("a call", guest.sees("The GM asks you to roll"))
    guest.tap("Roll")
    check("a roll that waits", attack(gm, name))
    check("a defence", guest.sees("Guard rolls against you"))
    guest.page.context.set_offline(True)
    expect(guest.tap("Real dice", "Roll", *faces).page.locator(".to-table .count")).to_be_visible()
    check("a move that waits", guest)
    assert found == []
