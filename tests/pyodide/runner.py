"""Runs pytest in Pyodide, on the bytecode that the site ships.

pytest needs parts of the standard library that the site leaves out. It may have them; the app may not.
"""

import builtins
import os
import sys
from importlib.machinery import PathFinder
from zipimport import zipimporter

WHOLE_LIBRARY = "/modules/pyodide/python_stdlib.zip"
SOURCE = "/project/app"
PARTS = ["live", "design", "notebook"]
real_import = builtins.__import__


class Leftovers:
    @staticmethod
    def find_spec(name, path, target=None):
        if name.startswith("encodings.utf"):
            return None  # once a test has used a codec, the app would find it without an import
        if name.startswith("tableside."):  # what only the public library uses
            return PathFinder.find_spec(name, ["/".join([SOURCE, *name.split(".")[:-1]])])
        return zipimporter("/".join([WHOLE_LIBRARY, *name.split(".")[:-1]])).find_spec(name)


def app_is_running():
    """Shipped bytecode has relative file names, so the search ends at the first frame of a test."""
    frame = sys._getframe(2)
    while frame and not frame.f_code.co_filename.startswith(("tableside/", "/project/", "/libraries/")):
        frame = frame.f_back
    return bool(frame) and frame.f_code.co_filename.startswith("tableside/")


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):
    module = real_import(name, globals, locals, fromlist, level)
    for imported in (module, sys.modules.get(name), *(getattr(module, part, None) for part in fromlist or ())):
        file = isinstance(imported, type(sys)) and getattr(imported, "__file__", None)
        if file and file.startswith((WHOLE_LIBRARY, SOURCE)) and app_is_running():
            raise SystemExit(f"The app imports {imported.__name__}, which the site lacks. See tools/library.py.")
    return module


def main(*arguments):
    sys.path += ["/scratch/app.zip", "/project", "/libraries"]
    sys.meta_path.append(Leftovers)
    real_import("tableside.shell.app")
    for part in PARTS:
        sys.path.append(f"/scratch/{part}.zip")
        real_import("tableside.browser.host", fromlist=["find_modules_in"]).find_modules_in(f"/scratch/{part}.zip")
    os.chdir("/project")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    import pytest

    builtins.__import__ = guarded_import
    plain = ["-q", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler", "-o", "pythonpath="]
    return int(pytest.main([*plain, *arguments]))
