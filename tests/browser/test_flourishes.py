"""Emblems, vibration, sound and a meter's loss: what only a browser can show."""

import pytest
from playwright.sync_api import expect

_SPIES = """() => {
  window.felt = [];
  window.heard = [];
  navigator.vibrate = (pattern) => felt.push(pattern);
  for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
    const start = prototype.start;
    prototype.start = function (at) { heard.push(this.constructor.name); start.call(this, at); };
  }
}"""
_WATCH_LOSSES = """() => {
  window.losses = [];
  const note = ({ target }) => target.dataset.lost && losses.push(`${target.ariaLabel} ${target.dataset.lost}`);
  const observer = new MutationObserver((changes) => changes.forEach(note));
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-lost"] });
}"""


def until(player, condition):
    player.page.wait_for_function(f"() => {condition}")


def test_emblems_are_drawn_offline(new_player):
    player = new_player(offline_use=True).visit().tap("Try Opifex", "Party").go_offline().reload()
    until(player, "document.querySelector('.character .emblem use').getBBox().width > 0")


def test_the_full_rule_is_scrolled_into_view(player):
    player.tap("Try Tasks").go("rules/T21")
    expect(player.page.get_by_role("heading", name="Time limits")).to_be_in_viewport()


def test_a_roll_is_felt_and_heard_once_that_is_switched_on(player):
    player.page.evaluate(_SPIES)
    player.tap("Try Opifex", "Roll", "More", "Vibration", "Sound", "Play")
    assert player.page.evaluate("[felt, heard]") == [[], []]
    until(player.tap("Roll"), "heard.length")
    assert player.page.evaluate("[felt, [...new Set(heard)]]") == [[30], ["AudioBufferSourceNode"]]


def test_a_meter_shows_its_own_loss_and_not_another_characters_lower_value(player):
    player.tap("Try Opifex").page.evaluate(_WATCH_LOSSES)
    player.tap("Play Quill", "Effort 3", "Roll").has("Mind", 3)
    player.tap("Play Brannoch", "Play Quill", "Undo").has("Mind", 6)
    assert player.page.evaluate("losses") == ["Mind 3"]
    expect(player.page.locator(".lost, [data-lost]")).to_have_count(0)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_roll_moves_unless_the_device_asks_for_less_motion(player, motion, moves):
    player.page.emulate_media(reduced_motion=motion)
    player.tap("Try Opifex").page.evaluate("addEventListener('animationstart', () => (window.moved = true))")
    expect(player.tap("Roll").has("Body", 6).page.locator(".lost")).to_have_count(0)
    assert player.page.evaluate("'moved' in window") == moves
