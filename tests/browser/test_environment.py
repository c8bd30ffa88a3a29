"""The page follows its environment. A browser tells of a change a moment after it, and in that moment Python may look
at them for work that draws nothing, as it does after every message at a live table."""

from playwright.sync_api import expect

from tools.browsing import LAPTOP, PHONE


def test_a_new_width_is_drawn_although_python_saw_it_first(new_player):
    player = new_player(LAPTOP).visit().tap("Try Tasks")
    panes = player.page.locator(".pane")
    player.page.evaluate("addEventListener('resize', () => tableside.environment())")  # before media queries report
    for size, count in ((PHONE, 1), (LAPTOP, 3)):
        player.resize(size["viewport"])
        expect(panes).to_have_count(count)


def test_an_opened_fold_is_filled_although_python_saw_it_first(player):
    fold = player.tap("Try Tasks").page.locator("#more-choices")
    fold.evaluate("(fold) => { fold.open = true; tableside.environment(); }")
    expect(fold.get_by_role("textbox", name="Label")).to_be_visible()
