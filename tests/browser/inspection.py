"""Ways to look at a page: what shows, what fits and what is accessible."""

import io

import zxingcpp
from PIL import Image

from tools.browsing import LAPTOP, PHONE
from tools.in_pyodide import ROOT

SIZES = {"small": (320, 568), "usual": (360, 640), "on its side": (844, 390), "laptop": (1280, 800)}
# Those whose top or bottom edge is off the screen, or behind something else.
OUT_OF_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const { left, top, bottom, width } = element.getBoundingClientRect();
  const shows = (y) => element.contains(document.elementFromPoint(left + Math.min(width / 2, 60), y));
  return !shows(top + 3) || !shows(bottom - 3);
}).map((element) => element.outerHTML.slice(0, 100))"""
RESULT_AND_ROLL = "#status .verdict, .roll"
ALL_OF_A_ROLL = (
    f".who, [id^=region-usual] :is(.pools, .gauges, .line, .columns, .stepper), .forecast, {RESULT_AND_ROLL}"
)
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text()
VIOLATIONS = (
    "axe.run().then((r) => r.violations.flatMap((v) => v.nodes.map((n) => `${v.id}: ${n.html.slice(0, 120)}`)))"
)
SPILLING = """[...document.querySelectorAll("#app *, dialog[open] *")]
  .filter((e) => !e.closest(".strip, .columns, .chance-grid table, svg"))
  .filter((e) => e.getBoundingClientRect().right > innerWidth + 1)
  .map((e) => e.outerHTML.slice(0, 120))"""
SMALL_TARGETS = """[...document.querySelectorAll("button, a.button, nav a, select, summary")]
  .filter((e) => e.offsetWidth && Math.min(e.offsetWidth, e.offsetHeight) < 44).map((e) => e.outerHTML.slice(0, 120))"""
BROKEN_WORDS = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), word = new Range(), broken = [];
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest(".unseen, svg, textarea")) continue;
    for (const { 0: letters, index } of text.data.matchAll(/\p{L}+/gu)) {
      word.setStart(text, index);
      word.setEnd(text, index + letters.length);
      if (new Set([...word.getClientRects()].map(({ top }) => top)).size > 1) broken.push(letters);
    }
  }
  return broken;
}"""
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}


def sized(name):
    width, height = SIZES[name]
    return {**(LAPTOP if name == "laptop" else PHONE), "viewport": {"width": width, "height": height}}


def scanned(player):
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(player.page.screenshot())))
    return code.text
