import base64
import zlib
from urllib.parse import quote

import pytest

from tableside.core.basics.errors import DataError
from tableside.saves.links import find_link, read_payload
from tableside.saves.storage import checksum
from tests.tab import Tab


@pytest.fixture(scope="module")
def payload():
    return find_link(Tab.trying("Opifex").share()).argument


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_a_usual_character_fits_in_600_characters(game):
    link = Tab.trying(game).share()
    assert len(link) <= 600
    assert link[-1].isalnum()


@pytest.mark.parametrize("stuck", [".", ")!", "”,", "%29", "_*", "…", "%E2%80%9D."])
def test_punctuation_at_the_end_is_ignored(payload, stuck):
    assert read_payload(payload + stuck) == read_payload(payload)


def test_every_cut_and_every_changed_letter_is_refused(payload):
    for at, letter in enumerate(payload):
        for spoilt in (payload[:at], payload[:at] + ("1" if letter != "1" else "2") + payload[at + 1 :]):
            with pytest.raises(DataError, match="changed on its way"):
                read_payload(spoilt)


@pytest.mark.parametrize(
    ("version", "raw", "cause"),
    [
        pytest.param(1, b" " * 9_000_000, "unpacks to far more", id="bomb"),
        pytest.param(1, b"[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(99, b"{}", "newer version", id="newer"),
    ],
)
def test_a_crafted_link_is_refused(version, raw, cause):
    body = f"{version}.{base64.urlsafe_b64encode(zlib.compress(raw, wbits=-15)).decode().rstrip('=')}"
    with pytest.raises(DataError, match=cause):
        read_payload(f"{body}.{checksum(body)}")


def wrapped(text, width=72, between="\r\n"):
    return between.join(text[at : at + width] for at in range(0, len(text), width))


TRAVELS = {
    "wrapped by mail": wrapped,
    "wrapped inside the route": lambda link: wrapped(link, link.index("#") + 4),
    "quoted twice": lambda link: "On Monday, Wren wrote:\n> > " + wrapped(link, 68, "\n> > ") + "\n> > 5 pm?",
    "quoted-printable": lambda link: wrapped(link, 75, "=\r\n"),
    "given places to break": lambda link: wrapped(link, 20, "\u200b"),
    "with soft hyphens": lambda link: wrapped(link, 20, "\xad"),
    "tracked": lambda link: f"{link}?utm_source=x&fbclid=Ab_1",
    "tracked before the fragment": lambda link: link.replace("#", "?utm_source=x#"),
    "with a slash": lambda link: f"{link}/",
    "in angle brackets": lambda link: f"Mine: <{link}>and see you there",
    "in Markdown": lambda link: "[Wren]({})".format(link.replace("_", r"\_").replace("-", r"\-")),
    "in a code fence": lambda link: f"```\n{link}\n```",
    "behind a link checker": lambda link: f"https://safe.example/?url={quote(link, safe='')}&data=05",
    "behind two": lambda link: f"https://safe.example/?url={quote(quote(link, safe=''), safe='')}",
    "shortened, then whole": lambda link: f"{link[:70]}… <{link}>",
}


@pytest.mark.parametrize("travel", TRAVELS.values(), ids=TRAVELS)
def test_a_pasted_link_that_holds_all_its_data_is_read(travel):
    link = Tab.trying("Opifex").share()
    assert Tab().paste(travel(link)).tap("Import").names == ["Brannoch"]
    assert "changed on its way" in Tab().paste(travel(link[:90] + link[91:])).alerts


@pytest.mark.parametrize("travel", [lambda p: f"{p}?utm_source=x", lambda p: wrapped(p, between="%20%0A")])
def test_an_opened_link_that_holds_all_its_data_is_read(payload, travel):
    assert Tab(route=f"#/import/{travel(payload)}").tap("Import").names == ["Brannoch"]


@pytest.mark.parametrize(
    "travel",
    [
        lambda text: f"```json\n{text}```",
        lambda text: f"Here it is:\n~~~\n{text}~~~\nEnjoy!",
        lambda text: f"`{text}`",
        lambda text: "> " + text.replace("\n", "\r\n> "),
        lambda text: text.replace("\n  ", "\n\xa0\xa0"),
    ],
)
def test_a_pasted_backup_is_read_as_chat_and_mail_pass_it_on(travel):
    sender = Tab.trying("Opifex").tap("Roll").go("data").tap("Back up")
    assert Tab().paste(travel(sender.host.downloads[-1][1])).tap("Import").history.campaign == sender.history.campaign
