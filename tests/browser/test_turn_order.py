import pytest
from playwright.sync_api import expect

from tools.browsing import PHONE


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_the_turn_order_adds_no_row_and_next_stays_in_sight(new_player, game):
    player = new_player({**PHONE, "viewport": {"width": 360, "height": 640}}).visit().tap(f"Try {game}")
    page, height = player.page, player.page.locator(".who").bounding_box()["height"]
    player.tap("Party", "Take turns", "Play")
    assert page.locator(".turn-order").bounding_box()["height"] == height
    page.locator("details.fold summary").click()
    page.evaluate("document.querySelector('.scroll').scrollTop = 9999")
    expect(page.get_by_role("button", name="End turn")).to_be_in_viewport(ratio=0.9)
