import os
import subprocess
import sys

import pytest

from tableside import RuleError, cli, gamefile
from tests.examples import EXAMPLES, TEXT
from tools.in_pyodide import ROOT


def test_a_sound_game_gets_one_line_and_needs_no_site(tmp_path, capsys):
    cli.main(["check", str(EXAMPLES[0])], site=tmp_path)
    summary = "Lamplighters is a sound game on Opifex: 10 actions, 4 archetypes, 4 opponents, 3 chapters.\n"
    assert capsys.readouterr().out == summary


@pytest.mark.parametrize(
    ("name", "reason"),
    [("missing", "cannot be opened"), (".", "a folder"), ("junk", "not text"), ("huge", "larger than 1 MB")],
)
def test_what_is_no_game_is_refused_in_a_line(tmp_path, name, reason):
    (tmp_path / "junk").write_bytes(b"\x89PNG\r\n\x1a\n")
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(10**9)
    with pytest.raises(SystemExit, match=rf"\A.*: It .*{reason}.*\Z"):
        cli.main(["check", str(tmp_path / name)])


@pytest.mark.parametrize(
    ("text", "status", "starts"),
    [
        (TEXT.replace('"Lamplighters"', '"灯"'), 0, ["? is a sound game"]),
        (TEXT.replace('"die"', '"dei"').replace('"gold"', "7", 1), 1, ["game: rules ? dei: ", "game: colour: "]),
    ],
    ids=["sound", "unsound"],
)
def test_a_terminal_with_only_ascii_gets_each_line(tmp_path, text, status, starts):
    (tmp_path / "game").write_text(text, "utf-8")
    command = [sys.executable, "-c", "from tableside.cli import main; main()", "check", "game"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "PYTHONPATH": str(ROOT / "app")}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    lines = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, [line[: len(start)] for line, start in zip(lines, starts, strict=True)]) == (
        status,
        starts,
    )


def test_the_library_says_which_names_there_are():
    with pytest.raises(RuleError, match="“Dragon” is not among these: Snuffmoth, Fog hound"):
        gamefile.named(gamefile.load(EXAMPLES[0]).opponents, "Dragon")
