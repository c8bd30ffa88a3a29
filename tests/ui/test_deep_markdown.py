"""However a chapter is nested, all of its text is shown."""

import re
from random import Random

import pytest
from bs4 import BeautifulSoup

from tableside.widgets.markdown import passages, render


def shown(text):
    return BeautifulSoup(render(text), "html.parser")


def words_in(text):
    return re.findall(r"w\d+", text)


def stairs(marker, depth):
    return "\n".join(f"{' ' * len(marker) * step}{marker}w{step}" for step in range(depth))


def test_a_list_six_deep_is_a_list_and_the_chapter_goes_on():
    text = f"{stairs('- ', 6)}\n\n# After\n\nThe end."
    assert shown(text).select_one("li li li li li li").text == "w5"
    assert passages(text)[1].striptags() == "After The end."


@pytest.mark.parametrize("depth", [7, 10, 11, 21, 100])
@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: stairs("- ", depth),
        lambda depth: stairs("1. ", depth),
        lambda depth: "\n".join(f"{'>' * step} w{step}" for step in range(depth)),
        lambda depth: "> - " * depth + "w1",
        lambda depth: "[w1 " * depth + "](https://maps.example)" * depth,
        lambda depth: "*w1 **w2 ~~w3 " * depth + "w4~~ w5** w6* " * depth,
    ],
    ids=["bullets", "numbers", "quotes", "mixed", "links", "emphasis"],
)
def test_no_depth_drops_a_word_or_nests_the_page_deeply(nested, depth):
    text = f"{nested(depth)}\n\n# w998\n\nw999"
    page = shown(text)
    assert words_in(page.get_text(" ")) == words_in(text)
    assert page.find("h3", recursive=False).text == "w998"
    assert max(len(list(tag.parents)) for tag in page.find_all()) < 30


@pytest.mark.parametrize(
    "text", ["| w1 | w2 |\n|-|-|\n| w3 | w4 | w5 | w6 |", "> w1|w2\n> -|-\n> w3||w4", "~~~ w1 w2\nw3"]
)
def test_extra_cells_and_words_after_a_fence_are_shown(text):
    assert words_in(shown(text).get_text(" ")) == words_in(text)


def test_random_nesting_drops_no_word():
    randomness = Random(1)
    markers = ["- ", "> ", "1. ", "  ", "    ", "* ", "\t", ">"]
    for _ in range(100):
        starts = ("".join(randomness.choices(markers, k=randomness.randrange(30))) for _ in range(12))
        text = "".join(f"{start}w{number}" + "\n" * randomness.randint(1, 2) for number, start in enumerate(starts))
        assert words_in(render(text)) == words_in(text)
