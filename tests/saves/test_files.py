import json
from functools import reduce
from operator import getitem

import pytest

from tableside.core.basics.errors import DataError
from tableside.saves.files import file_name, read_file
from tests.saves.released import fixture, restored
from tests.tab import Tab


@pytest.fixture(scope="module")
def backup():
    tab = Tab.trying("Tasks").tap("Roll").go("edit/name").type("Campaign name", "Ведьма 🐉").tap("Save")
    return tab.go("data").tap("Back up").host.downloads[0][1]


@pytest.fixture(scope="module")
def full_backups():
    return {"released": fixture("backup.json"), "current": restored().go("data").tap("Back up").host.downloads[0][1]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_backup_saved_again_by_an_editor_reads_the_same(backup, encoding):
    resaved = json.dumps(json.loads(backup), indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert read_file(resaved.encode(encoding)) == read_file(backup.encode())


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        pytest.param(b" \n", "empty", id="empty"),
        pytest.param(b"\x89PNG\r\n\x1a\n\xff\xff", "not text", id="picture"),
        pytest.param(b"Name,Pool\n", "not JSON", id="table"),
        pytest.param(b'{"name": "other app"}', "not a backup", id="other JSON"),
        pytest.param(b'{"tableside": "backup", "format": 99}', "newer version", id="newer"),
        pytest.param(b"[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(b"9" * 9_000, "far too large", id="huge number"),
    ],
)
def test_any_other_file_is_refused_with_its_cause(raw, cause):
    tab = Tab(route="data").open_file(raw)
    assert cause in tab.alerts
    assert "Import" not in tab.text
    assert not tab.storage.texts


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"number": 26', '"number": 1000000', "from -999 to 999"),
        ('"number": 26', '"number": 1e400', "garbled"),
        ('"number": 26', '"number": NaN', "garbled"),
        ('"casts": 6', '"casts": "6"', "garbled"),
        ('"game": "tasks"', '"game": "chess"', "does not have"),
    ],
)
def test_an_edited_value_is_checked(backup, old, new, cause):
    with pytest.raises(DataError, match=cause):
        read_file(backup.replace(old, new).encode())


@pytest.mark.parametrize("version", ["released", "current"])
@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        ("log.17.facts.faces", "six", "Every Opifex move, log entry 18, facts, faces: "),
        ("log.17.facts.kind", "danced", "Every Opifex move, log entry 18, facts, kind: "),
        ("log.17.facts.colour", "red", "log entry 18, facts, colour: Tableside knows no such part."),
        ("log.1.facts.faces", [99, -4], "log entry 2, facts: A d8 has no 99."),
        ("log.11.facts", None, "Every Opifex move, log entry 12"),
        ("log.11.id", "e2", "log entry 12: The log holds this entry twice."),
        ("log.11", 7, "Every Opifex move, log entry 12"),
        ("log", {}, "Every Opifex move, log: "),
        ("campaign.characters.1.sheet.pools.0.maximum", 500, "Every Opifex move, Bee, sheet, Body: A pool"),
        ("campaign.characters.1.name", 5, "Every Opifex move, characters 2, name: "),
        ("campaign.settings.die", 7, "Every Opifex move, settings: The die must be"),
        ("campaign.name", ["x"], "Campaign 2, name: "),
        ("saved", "today", "Every Opifex move: Its date"),
    ],
)
def test_a_refusal_names_the_place(full_backups, version, path, value, place):
    data = json.loads(full_backups[version])
    path = path.replace("settings", "rules") if version == "released" else path
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    reduce(getitem, steps, data["campaigns"][1])[last] = value
    tab = Tab(route="data").open_file(json.dumps(data).encode())
    assert place in tab.alerts
    assert not tab.storage.texts


def test_an_older_backup_is_kept_beside_the_newer_campaign_unless_told_to_replace_it():
    tab = Tab.trying("Opifex").go("data").tap("Back up")
    raw = tab.host.downloads[0][1].encode()
    tab.go("").tap("Roll").go("data").open_file(raw)
    assert "The one on this device is newer" in tab.text
    assert "The Lantern Ferry (restored)" in tab.tap("Import").go("campaigns").text
    assert tab.go("data").open_file(raw).tap("Replace", "Import").meters[0] == 7
    assert "The Lantern Ferry (replaced)" in tab.go("campaigns").text


def test_a_pasted_backup_restores(backup):
    assert Tab().paste(f"\n{backup}").tap("Import").history.campaign.name == "Ведьма 🐉"


def test_a_file_name_holds_nothing_special():
    assert file_name('../<Ведьма>: "🐉"\u202e\n', "log.md") == "tableside-Ведьма-🐉-log.md"
