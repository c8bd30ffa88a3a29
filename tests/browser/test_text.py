"""Users' text on the screen, on paper and in a QR code."""

import io
from dataclasses import replace
from random import Random

import pytest
from pypdf import PdfReader

from tableside.core.basics import limits
from tableside.saves.files import write_backup
from tableside.saves.heads import Saved
from tests.browser.inspection import scanned
from tests.histories import tasks_history

# The digits under an element, as the eye meets them: line by line, from the left.
DIGITS_AS_SEEN = r"""(element) => {
  const seen = [];
  for (const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    for (const { 0: sign, index } of texts.currentNode.data.matchAll(/[\dג]/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + 1);
      seen.push([range.getBoundingClientRect(), sign]);
    }
  }
  const order = ([a], [b]) => (a.bottom <= b.top + 4 ? -1 : b.bottom <= a.top + 4 ? 1 : a.left - b.left);
  return [seen.map(([, sign]) => sign).join(""), seen.sort(order).map(([, sign]) => sign).join("")];
}"""


def with_notes(player, notes):
    history = tasks_history()
    ash = replace(history.campaign.character("ash"), notes=notes)
    backup = write_backup([Saved(replace(history, campaign=history.campaign.with_character(ash)), 1)])
    return player.open_file(backup.encode()).tap("Import", "Play Ash")


def printed(player):
    pdf = player.go("sheet").page.pdf(format="A4")
    return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]


def test_short_lines_of_notes_print_as_lines(player):
    lines = [f"Debt {number}" for number in range(55)]
    [page] = printed(with_notes(player, "\n".join(lines)))
    assert page.splitlines()[-55:] == lines


@pytest.mark.parametrize(
    "notes", ["雪の夜に港へ戻った。" * 499, "A long tale.\n" * 380], ids=["Japanese", "many lines"]
)
def test_long_notes_run_on_while_the_sheet_stays_on_the_first_page(player, notes):
    [sheet] = printed(with_notes(player, ""))
    pages = printed(with_notes(player, f"{notes}\nThe end"))
    assert pages[0].startswith(sheet)
    assert pages[-1].endswith("The end")


@pytest.mark.parametrize("name", ["גוף", "\u202eג"])
def test_a_name_in_hebrew_leaves_the_numbers_around_it_in_order(player, name):
    player.tap("Try Opifex", "Sheet", "Edit pools").type("Pool", name).tap("Save", "Play", "Effort 3", "Roll")
    player.page.locator("#status summary").click()
    for sentence in (".forecast", "#status .following", "#status .details"):
        written, seen = player.page.locator(sentence).evaluate(DIGITS_AS_SEEN)
        assert "ג" in written
        assert seen == written


def test_the_densest_qr_code_can_be_scanned_and_a_longer_link_has_none(player):
    noise = Random(1).randbytes(2000).hex()
    length = len(with_notes(player, noise[:1000]).share())
    fits = 1000 + int((limits.QR_CODE - 25 - length) / 0.74)  # a hex digit takes about 0.74 of a link's characters
    link = with_notes(player, noise[:fits]).share()
    assert limits.QR_CODE - 70 < len(link) <= limits.QR_CODE
    assert scanned(player.tap("Share")) == link
    with_notes(player.tap("Close"), noise[: fits + 300]).tap("Share").sees("too long for a QR code", within="dialog")
    assert player.page.get_by_role("textbox", name="Link").is_visible()
