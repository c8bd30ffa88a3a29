import gzip
from pathlib import Path

import pytest

from tools.in_pyodide import ROOT, run_in_pyodide


@pytest.mark.parametrize("tests", ["tests/core tests/games tests/ui tests/test_rule_cases.py", "tests/saves"])
def test_the_python_tests_pass_in_pyodide_on_the_trimmed_library(tests, tmp_path, capfd):
    for packed in (ROOT / "dist").glob("*/*.bin"):
        (tmp_path / f"{packed.stem}.zip").write_bytes(gzip.decompress(packed.read_bytes()))
    arguments = ["-m", "not slow", *tests.split()]  # long random runs test the logic, which is the same here
    run_in_pyodide(Path(__file__).with_name("runner.py"), tmp_path, arguments, tmp_path / "library.zip")
    assert " passed" in capfd.readouterr().out
