"""A routine tap patches only the regions that it changed. The page must be as if it had been drawn whole."""

from random import Random

import pytest
from playwright.sync_api import expect

from tools.browsing import LAPTOP, PHONE

# Each share picks one of the controls that stay on this screen and open no dialog.
_PATCHED_AND_WHOLE = """(shares) => {
  const leaving = ["share", "explain", "copy", "real_dice"].map((word) => `[data-tap*=${word}]`);
  const attributes = (node) => [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort();
  const seen = (node) => node.data ?? [
    node.nodeName,
    node.value,
    attributes(node).filter((each) => !each.startsWith("data-lost")),
    ...[...node.childNodes].filter((child) => !child.matches?.(".lost")).map(seen),
  ];
  const look = () => JSON.stringify([...document.querySelectorAll("page-region")].map(seen));
  return shares.map((share, second) => {
    const controls = document.querySelectorAll(`.pane.play button:not([aria-disabled], ${leaving})`);
    const tap = new MouseEvent("click", { bubbles: true });
    Object.defineProperty(tap, "timeStamp", { value: 1e9 + 1000 * second });
    controls[Math.floor(share * controls.length)].dispatchEvent(tap);
    const patched = look();
    document.body.dispatchEvent(new Event("change")); // after typing, the next drawing is a whole one
    dispatchEvent(new StorageEvent("storage"));
    return [patched, look()];
  });
}"""


def unfold(player):
    player.page.get_by_text("More choices").click()
    expect(player.page.get_by_role("textbox", name="Label")).to_be_visible()
    return player


@pytest.mark.parametrize(("game", "size"), [("Opifex", PHONE), ("Tasks", PHONE), ("Tasks", LAPTOP)])
def test_patched_regions_equal_a_whole_drawing(new_player, game, size):
    player = unfold(new_player(size).visit().tap(f"Try {game}"))
    randomness = Random(game)
    looks = player.page.evaluate(_PATCHED_AND_WHOLE, [randomness.random() for _ in range(60)])
    for patched, whole in looks:
        assert patched == whole
    assert len({patched for patched, _ in looks}) > 30


def test_a_stepper_shows_its_number_after_one_was_typed(player):
    player.tap("Try Tasks").type("Extra bonus", "7").tap("Increase extra bonus", "Increase extra bonus")
    expect(player.page.get_by_role("textbox", name="Extra bonus")).to_have_value("+9")


def test_rare_choices_are_drawn_only_while_their_fold_is_open(player):
    page = unfold(player.tap("Try Tasks")).tap("Increase extra bonus").page
    page.get_by_text("More choices: extra +1").click()
    expect(page.locator("#more-choices :is(button, input)")).to_have_count(0)
    expect(unfold(player.tap("Roll")).page.get_by_role("textbox", name="Extra bonus")).to_have_value("+1")
