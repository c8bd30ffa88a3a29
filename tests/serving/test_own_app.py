"""`--game`, on the built site."""

import asyncio
import json
import re
from io import BytesIO
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from PIL import Image, ImageColor

from tableside import cli, gamefile
from tableside.core.characters.looks import COLOURS, EMBLEMS, Look
from tableside.saves.site_games import SiteGames
from tableside.serving import serve
from tableside.serving.app_icon import AppIcon
from tableside.serving.release import integrity
from tests.serving.sites import DIST, GAME, exported, get


def page_of(site):
    return BeautifulSoup((site / "index.html").read_bytes(), "html.parser")


@pytest.mark.parametrize("name", ["Lamplighters", '</title></script><h1>"$& \\1 <!-- 灯'])
def test_the_page_and_the_manifest_are_the_games_and_its_text_stays_text(tmp_path, name):
    site = exported(tmp_path / "out", name=name, pitch=name, colour="teal")
    page, manifest = page_of(site), json.loads((site / "manifest.webmanifest").read_bytes())
    meta = {each["name"]: each["content"] for each in page.select("meta[name]")}
    assert {page.title.string, page.h1.string, meta["description"], manifest["name"], manifest["short_name"]} == {name}
    assert {meta["theme-color"], manifest["theme_color"], manifest["background_color"]} == {"#06645e"}
    assert [each.string for each in page.find(id="first-visit")("button")] == [f"Try {name}", "Start my own"]
    assert SiteGames(page.find(id="games").string).book("own") == gamefile.load(tmp_path / "out.json")
    for icon in manifest["icons"][1:]:
        picture = Image.open(site / icon["src"]).convert("RGB")
        assert (f"{picture.width}x{picture.height}", picture.getpixel((0, 0))) == (icon["sizes"], (6, 100, 94))


def test_every_emblem_and_colour_makes_an_icon():
    [sprite] = DIST.glob("*/emblems.svg")
    emblems, style, pictures = sprite.read_text("utf-8"), (DIST / "index.html").read_text("utf-8"), set()
    for number, emblem in enumerate(EMBLEMS):
        icon = AppIcon.of(Look(emblem, COLOURS[number % len(COLOURS)]), emblems, style)
        pictures.add(png := icon.maskable(192))
        commonest = sorted(Image.open(BytesIO(png)).convert("RGB").getcolors(192**2))[-2:]
        assert [colour for _, colour in commonest] == [(255, 250, 239), ImageColor.getrgb(icon.colour)], emblem
    assert len(pictures) == len(EMBLEMS)


def test_the_release_follows_the_game_and_the_worker_knows_each_file(tmp_path):
    sites = [DIST, exported(tmp_path / "a"), exported(tmp_path / "b"), exported(tmp_path / "c", chapters=[])]
    plain, first, again, changed = releases = [page_of(site).html["data-release"] for site in sites]
    assert (first, len({plain, first, changed})) == (again, 3)
    for site, release in zip(sites, releases, strict=True):
        worker = (site / "sw.js").read_text("utf-8")
        hashes = dict(re.findall(r'"([^"]+)":"(sha256-[^"]+)"', worker))
        assert (release in worker, "manifest.webmanifest" in hashes) == (True, True)
        assert hashes == {name: integrity((site / name).read_bytes()) for name in hashes}


@pytest.mark.parametrize("command", [["export", "out"], ["serve", "--port", "0"]])
def test_a_game_with_a_mistake_is_refused_and_nothing_is_written(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("game").write_bytes(GAME.read_bytes().replace(b'"die"', b'"dei"'))
    with pytest.raises(SystemExit, match="game: rules › dei: "):
        cli.main([*command, "--game", "game"], DIST)
    assert list(Path().iterdir()) == [Path("game")]


def test_serve_gives_what_export_writes(tmp_path, monkeypatch, capsys):
    site, served = exported(tmp_path / "out"), {}
    names = ["index.html", "sw.js", "manifest.webmanifest", "icons/logo.svg", "game.schema.json"]

    async def visit():
        port = int(re.search(r"localhost:(\d+)", capsys.readouterr().out)[1])
        await asyncio.to_thread(lambda: served.update({name: get(port, f"/{name}").read() for name in names}))

    monkeypatch.setattr(serve, "_interrupted", visit)
    cli.main(["serve", "--port", "0", "--game", str(GAME)], DIST)
    assert served == {name: (site / name).read_bytes() for name in names}
