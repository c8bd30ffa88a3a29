"""Whatever is done to a save or a link, it opens as a usable campaign or is refused."""

import json
from random import Random

import pytest

from tableside.saves import links
from tableside.saves.storage import HEAD, SPARE
from tests.saves.mutations import mutated
from tests.saves.released import FIXTURES
from tests.tab import ADDRESS, MemoryStorage, Tab

ROUTES = ["", "party", "log", "sheet", "campaigns", "data", "rules", "edit/rules"]


def use(tab):
    """The fake host raises any error that is not a refusal."""
    for route in ROUTES:
        tab.go(route)
    tab.go("").send('["roll"]')
    for _ in range(4):
        tab.send('["undo"]')
    assert "damaged" not in tab.reloaded().alerts


@pytest.mark.parametrize("seed", range(4))
def test_a_mutated_backup(seed):
    randomness, whole, opened = Random(seed), json.loads((FIXTURES / "1-backup.json").read_bytes()), 0
    text = json.dumps({**whole, "campaigns": [whole["campaigns"][seed % 2]]})
    for _ in range(40):
        tab = Tab(route="data").open_file(json.dumps(mutated(text, randomness)).encode())
        if tab.alerts:
            assert not tab.storage.texts
        else:
            use(tab.tap("Import"))
            opened += 1
    assert 0 < opened < 40


@pytest.mark.parametrize("seed", range(2))
def test_a_mutated_head_is_never_lost(seed):
    randomness, texts = Random(seed), json.loads((FIXTURES / "1-store.json").read_bytes())
    key = HEAD + json.loads(texts["tableside:device"])["campaign"]
    del texts[key.replace(HEAD, SPARE)]
    for _ in range(40):
        head = json.dumps(mutated(texts[key], randomness))
        tab = Tab(MemoryStorage({**texts, key: head}))
        if tab.alerts:
            assert head in tab.storage.texts.values()
        else:
            use(tab)


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_a_mutated_link(game, monkeypatch):
    randomness = Random(game)
    share = links.read_payload(links.find_link(Tab.trying(game).share()).argument)
    text = json.dumps(links.plain_parcel(share))
    for _ in range(40):
        with monkeypatch.context() as patch:
            patch.setattr(links, "compact", lambda *_, **__: json.dumps(mutated(text, randomness)))
            link = links.write_link(share, ADDRESS)
        tab = Tab().paste(link)
        if tab.alerts:
            assert not tab.storage.texts
        else:
            use(tab.tap("Import"))
