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
