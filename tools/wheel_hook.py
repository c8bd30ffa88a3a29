"""Puts the built site into the wheel, so that installing a wheel needs no Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        if not (npm := shutil.which("npm")):
            sys.exit("Building Tableside needs Node 20 or later. Install it, or install Tableside from a wheel.")
        if not (root / "node_modules").is_dir():
            subprocess.run([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=root, check=True)
        sys.path[:0] = [str(root), str(root / "app")]
        from tools.build import build

        self._scratch = TemporaryDirectory()
        build(site := Path(self._scratch.name, "site"))
        build_data["force_include"][str(site)] = "tableside/site"
