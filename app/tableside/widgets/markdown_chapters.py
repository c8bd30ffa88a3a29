"""What a chapter's Markdown has beyond a note's: footnotes, links to headings, and comments.

The address's fragment is the app's route, and chapters share a page. So a place has a `data-anchor` and no id, and
page/jumps.js follows the links to it.
"""

from collections.abc import Sequence
from typing import Any

import mdurl
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.anchors.index import anchors_plugin, slugify
from mdit_py_plugins.footnote.index import footnote_def, footnote_plugin

from tableside.core.basics.names import name_key

_OPEN, _CLOSE = "<!--", "-->"
_MOST_LINKS = 20  # to one footnote. Further mentions are only its number


def chapter_plugin(parser: MarkdownIt) -> None:
    parser.use(footnote_plugin, inline=False).use(anchors_plugin, max_level=6, slug_func=_slug)
    interrupts: Any = {"alt": ["paragraph", "reference"]}
    parser.block.ruler.at("footnote_def", _unnested_footnote, interrupts)
    parser.block.ruler.before("table", "comment", _comment_lines, interrupts)
    parser.inline.ruler.before("autolink", "comment", _comment)
    parser.core.ruler.push("jumps", _jumps)
    parser.add_render_rule("footnote_ref", _draw_mention)
    parser.add_render_rule("footnote_open", _draw_footnote)
    parser.add_render_rule("footnote_anchor", _draw_way_back)


def _slug(title: str) -> str:
    return slugify(name_key(title))


def _jumps(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "heading_open" and "id" in token.attrs:
            token.attrs["data-anchor"] = token.attrs.pop("id")
        for child in token.children or ():
            if child.type == "link_open" and (address := str(child.attrs["href"])).startswith("#"):
                child.attrs["data-jump"] = _slug(mdurl.decode(address[1:]))


def _unnested_footnote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The plugin leaves elements unclosed when one footnote is defined inside another."""
    return (silent or not state.level) and footnote_def(state, start, end, silent)


def _comment_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """One that begins a line can hold blank lines. Other HTML stays text, so the parser's own rule will not do."""
    first = state.bMarks[start] + state.tShift[start]
    if state.is_code_block(start) or not state.src.startswith(_OPEN, first):
        return False
    if (close := state.src.find(_CLOSE, first + 2, state.eMarks[end - 1])) < 0:
        return False
    last = start + state.src.count("\n", first, close)
    rest = state.src[close + len(_CLOSE) : state.eMarks[last]].strip()
    if rest and last == start:
        return False
    if not silent:
        state.line = last + 1
        if rest:
            state.push("line_open", "p", 1)
            line = state.push("inline", "", 0)
            line.content, line.children = rest, []
            state.push("line_close", "p", -1)
    return True


def _comment(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith(_OPEN, state.pos) or (close := state.src.find(_CLOSE, state.pos + 2, state.posMax)) < 0:
        return False
    state.pos = close + len(_CLOSE)
    return True


def _draw_mention(renderer: object, tokens: Sequence[Token], index: int, options: object, env: object) -> str:
    number, earlier = tokens[index].meta["id"] + 1, tokens[index].meta["subId"]
    if earlier >= _MOST_LINKS:
        return f"<sup>{number}</sup>"
    return (
        f'<sup><a href="#note-{number}" data-jump="note:{number}" data-anchor="mention:{number}">[{number}]</a></sup>'
    )


def _draw_footnote(renderer: object, tokens: Sequence[Token], index: int, options: object, env: object) -> str:
    return f'<li data-anchor="note:{tokens[index].meta["id"] + 1}">'


def _draw_way_back(renderer: object, tokens: Sequence[Token], index: int, options: object, env: object) -> str:
    if tokens[index].meta["subId"]:
        return ""
    number = tokens[index].meta["id"] + 1
    return f' <a class="screen-only" href="#mention-{number}" data-jump="mention:{number}">Back to the text</a>'
