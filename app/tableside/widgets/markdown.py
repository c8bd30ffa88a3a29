"""Markdown, of chapters and of the notebook, as markup that can load and run nothing.

Its styles want it inside a `.prose`. Only parts import it, since the parser is large.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import htpy as h
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from tableside.core.campaign.page_links import LINK
from tableside.widgets.markdown_chapters import chapter_plugin
from tableside.widgets.markup import joined

_TOP_HEADING = 3  # under the page's heading, and the chapter's
_DEEPEST = 20  # open elements, of which a list takes two. The parser recurses, and a browser's stack is small
# Finding bare addresses takes vast patterns, which are compiled only for a text that may have one.
_MAY_HAVE_AN_ADDRESS = re.compile(r"://|\bwww\.|\w\.(com|org|net)\b|\w\.[a-z]{2,}/", re.IGNORECASE)
_SPARE_ADDRESSES = 10_000  # characters


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Takes a line as a paragraph, markers and all. At its own limit, the parser would drop the rest of the text."""
    if state.level < _DEEPEST:
        return False
    state.push("line_open", "p", 1)  # a tight list would run paragraphs together
    line = state.push("inline", "", 0)
    line.content, line.children = getLine(state, start).strip(), []
    state.push("line_close", "p", -1)
    state.line = start + 1
    return True


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The cells that a row has too many of go into its last one."""
    first = len(state.tokens)
    found = table(state, start, end, silent)
    rows: dict[int, list[Token]] = {}
    for token in state.tokens[first:]:
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(token)
    for line, cells in rows.items():
        written = escapedSplit(getLine(state, line).strip().removeprefix("|"))
        if extra := [text.strip() for text in written[len(cells) :] if text.strip()]:
            cells[-1].content = " | ".join([cells[-1].content, *extra])
    return found


def _page_link(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if found is None or state.linkLevel or not found["name"].strip():
        return False
    if not silent:
        state.push("page_link", "", 0).meta = {"name": found["name"], "label": found["label"] or ""}
    state.pos = found.end()
    return True


def _draw_page_link(renderer: object, tokens: Sequence[Token], index: int, options: object, env: Any) -> str:
    return joined(env["page_link"](tokens[index].meta["name"], tokens[index].meta["label"]))


class _Parser(MarkdownIt):
    def __init__(self, is_a_note: bool, tables: bool, addresses: bool) -> None:
        options = {"html": False, "maxNesting": _DEEPEST + 2, "breaks": is_a_note, "linkify": addresses}
        super().__init__("commonmark", options)
        self.block.ruler.before("table", "too_deep", _too_deep)
        self.block.ruler.at("table", _whole_table, {"alt": ["paragraph"]})
        self.enable(["strikethrough", *["table"] * tables, *["linkify"] * addresses]).disable("image")
        if is_a_note:
            self.inline.ruler.before("link", "page_link", _page_link)
            self.add_render_rule("page_link", _draw_page_link)
        else:
            self.use(chapter_plugin)
        self._is_a_note = is_a_note

    def validateLink(self, url: str) -> bool:  # noqa: N802 (the library's name)
        is_a_heading = not self._is_a_note and url.startswith("#") and "/" not in url
        return is_a_heading or url.lower().startswith(("http://", "https://"))


_parser = lru_cache(_Parser)


def render(text: str) -> Markup:
    return Markup("".join(passages(text)))


@lru_cache(maxsize=128)
def passages(text: str) -> tuple[Markup, ...]:
    """A chapter, cut before each heading."""
    parser, tokens = _parsed(text, False)
    headings = (index for index, token in enumerate(tokens) if token.type == "heading_open" and not token.level)
    cuts = pairwise(sorted({0, *headings, len(tokens)}))
    return tuple(Markup(parser.renderer.render(tokens[start:end], parser.options, {})) for start, end in cuts)


def render_note(text: str, page_link: Callable[[str, str], h.Node]) -> Markup:
    """As typed in chat, so its line breaks stay. `page_link` draws each `[[name|label]]`."""
    parser, tokens = _parsed_note(text)
    return Markup(parser.renderer.render(tokens, parser.options, {"page_link": page_link}))


@lru_cache(maxsize=64)
def _parsed_note(text: str) -> tuple[_Parser, list[Token]]:
    return _parsed(text, True)


def _parsed(text: str, is_a_note: bool) -> tuple[_Parser, list[Token]]:
    parser = _parser(is_a_note, _most_cells(text) <= len(text), bool(_MAY_HAVE_AN_ADDRESS.search(text)))
    tokens = parser.parse(text)
    _fit_headings(tokens)
    for token in tokens:
        _fit_attributes(token)
        _flatten_emphasis(token)
        if token.type == "fence" and len(token.info.split()) > 1:  # one word names a language, and more are text
            token.content, token.info = f"{token.info.strip()}\n{token.content}", ""
    _ration_addresses(tokens, 2 * len(text) + _SPARE_ADDRESSES)
    return parser, tokens


def _ration_addresses(tokens: list[Token], characters: int) -> None:
    """A link by reference could repeat one long address thousands of times. Past the ration, links are only words."""
    for child in (child for token in tokens for child in token.children or ()):
        if child.type in ("link_open", "link_close"):
            characters -= sum(len(str(child.attrs.get(name, ""))) for name in ("href", "title", "data-jump"))
            child.hidden = child.hidden or characters < 0


def _most_cells(text: str) -> int:
    """Short rows are padded to their table's width, so a little text could ask for a vast table."""
    blocks = (block.splitlines() for block in text.split("\n\n"))
    return sum(len(lines) * max(line.count("|") for line in lines) for lines in blocks if lines)


def _fit_headings(tokens: list[Token]) -> None:
    """Each goes one level under the heading that it belongs to, whichever levels the text uses."""
    above: list[str] = []
    for token in tokens:
        if token.type == "heading_open":
            above = [*(tag for tag in above if tag < token.tag), token.tag]
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(_TOP_HEADING + len(above) - 1, 6)}"


def _fit_attributes(token: Token) -> None:
    if style := token.attrs.pop("style", None):  # a column's alignment; the page's policy forbids `style`
        token.attrs["data-align"] = str(style).removeprefix("text-align:")
    if token.type in ("table_open", "fence", "code_block"):  # these scroll sideways, so a keyboard must reach them
        token.attrs["tabindex"] = 0
    for child in token.children or ():
        if child.type == "link_open" and "data-jump" not in child.attrs:
            child.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}


def _flatten_emphasis(token: Token) -> None:
    """Emphasis inside the same emphasis looks no different, and thousands deep it is too much for a browser."""
    depths = Counter[str]()
    for child in token.children or ():
        if child.nesting:
            before = depths[child.tag]
            depths[child.tag] += child.nesting
            child.hidden = min(before, depths[child.tag]) > 0
