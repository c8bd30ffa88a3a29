import pytest
from bs4 import BeautifulSoup

from tableside.core.basics import limits
from tableside.widgets.markdown import passages, render

TABLE = "| Roll | Find |\n|--:|---|\n| 1 | Rope |\n| 2 |"


def shown(text):
    return BeautifulSoup(render(text), "html.parser")


def test_it_has_emphasis_lists_and_tables():
    page = shown(f"*Mind* the **gap**.\n\n- one\n  - two\n\n{TABLE}")
    assert (page.em.text, page.strong.text, page.select_one("li li").text) == ("Mind", "gap", "two")
    assert [(cell.text, cell.attrs) for cell in page.select("td")[:2]] == [("1", {"data-align": "right"}), ("Rope", {})]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "a <img src=x onerror=alert(1)> b",
        "![map](data:image/png;base64,AAAA)",
        "[go](javascript:alert(1))",
        "[go](JaVa&#115;cript:alert(1))",
        "<javascript:alert(1)>",
        "[go](#/data)",
        "[go](//maps.example)",
        "<gm@maps.example>",
    ],
)
def test_what_could_load_or_run_stays_text(text):
    assert [(tag.name, tag.attrs) for tag in shown(text).find_all()] == [("p", {})]


@pytest.mark.parametrize("text", ["[map]({})", "![map]({})", "<{}>"])
def test_a_web_address_is_only_ever_a_link_to_a_new_tab(text):
    _, link = shown(text.format("https://maps.example/a.png")).find_all()
    assert link.name == "a"
    assert link.attrs == {"href": "https://maps.example/a.png", "target": "_blank", "rel": ["noopener", "noreferrer"]}


def test_headings_go_under_the_chapters_own_and_skip_no_level():
    page = shown("## a\n#### b\n## c\n# d\n## e\n### f\n#### g\n##### h")
    assert [tag.name for tag in page.find_all()] == ["h3", "h4", "h3", "h3", "h4", "h5", "h6", "h6"]


def test_a_text_is_cut_only_where_no_element_is_open():
    assert [each.striptags() for each in passages("a\n# b\n> # c\n# d")] == ["a", "b c", "d"]
    assert passages("") == ()


@pytest.mark.parametrize(
    "text",
    [
        "[" * limits.CHAPTER,
        ">" * limits.CHAPTER,
        "- " * (limits.CHAPTER // 2),
        "*a **a " * 1400 + "a** a* " * 1400,
        "|a" * 250 + "\n" + "|-" * 250 + "\na" * 250,
        f"[a]: https://maps.example/{'a' * 10_000}\n\n" + "[a]" * 3000,
    ],
    ids=["brackets", "quotes", "lists", "emphasis", "padded table", "repeated link"],
)
def test_a_hostile_text_makes_little_markup(text):
    assert len(render(text)) < 5 * len(text)


def test_reference_links_and_bare_addresses_are_links():
    page = shown("See [the map][m] or www.maps.example.com.\n\n[m]: https://maps.example/a")
    assert [link["href"] for link in page.select("a")] == ["https://maps.example/a", "http://www.maps.example.com"]


def test_a_link_leads_to_its_heading_which_takes_no_id_from_the_app():
    page = shown("[a](#the-thiefs-café) [b](#Search)\n# The Thief’s *Café*\n### Search")
    assert [link["data-jump"] for link in page.select("a")] == [each["data-anchor"] for each in page.select("h3, h4")]
    assert page.select("[id], [target]") == []


def test_a_footnote_and_its_mention_lead_to_each_other():
    page = shown("Oil[^o] and wicks[^w].\n\n[^w]: Cotton.\n[^o]: Whale.\n\n# Next")
    mention = page.select_one("sup a")
    note = page.find(attrs={"data-anchor": mention["data-jump"]})
    assert (mention.text, note.text.split()[0], note.a["data-jump"]) == ("[1]", "Whale.", mention["data-anchor"])
    assert "Cotton." in page.select("li")[1].text


def test_a_footnote_inside_a_footnote_leaves_no_element_open():
    markup = render("a[^a][^b]\n\n[^a]: > - [^b]: inner\n    > - more")
    assert [markup.count(f"<{tag}") - markup.count(f"</{tag}") for tag in ("li", "ul", "blockquote")] == [0, 0, 0]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("a <!-- https://x.example --> b", "a b"),
        ("a\n<!-- x\n\n# y\n-->\nb", "a b"),
        ("<!-- x\n\ny --> *a*", "a"),
        ("<!-- x --> a", "a"),
        ("- a\n  <!-- x -->\n- b", "a b"),
        ("`<!-- x -->`", "<!-- x -->"),
        ("<!-- never closed", "<!-- never closed"),
    ],
)
def test_a_comment_is_not_shown(text, read):
    assert " ".join(shown(text).text.split()) == read
