"""The rules about imports that import-linter's contracts, in pyproject.toml, cannot express."""

import ast
import re
import sys
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[1]
RULES = r"tableside\.(core|games\.\w+\.rules)(\.|$)"


@cache
def modules(folder):
    """The syntax tree of each, by a name that keeps its `__init__`."""
    top = ROOT / folder
    files = {".".join(file.relative_to(top.parent).with_suffix("").parts): file for file in top.rglob("*.py")}
    assert files
    return {name: ast.parse(file.read_bytes()) for name, file in files.items()}


def imports(module, *statements):
    """The full names of what they import, at any depth."""
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{source}.{alias.name}" for alias in node.names)


def test_the_core_and_the_rules_import_only_each_other_and_the_standard_library():
    assert not [
        (module, name)
        for module, tree in modules("app/tableside").items()
        # Importing the rules also runs the packages around them.
        if re.match(rf"{RULES}|tableside(\.games(\.\w+)?)?\.__init__", module)
        for name in imports(module, tree)
        if not re.match(RULES, name) and name.partition(".")[0] not in sys.stdlib_module_names
    ]


def test_only_campaign_move_and_setup_are_imported_for_their_types_alone():
    assert not [
        (module, name)
        for module, tree in modules("app/tableside").items()
        for node in ast.walk(tree)
        if isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test)
        for name in imports(module, *node.body)
        if not re.fullmatch(r"tableside\.core\.campaign\.\w+\.(Any)?(Campaign|Move|Setup)", name)
    ]


def test_no_test_module_is_imported():
    assert not [
        (module, name)
        for folder in ("tests", "tools")
        for module, tree in modules(folder).items()
        for name in imports(module, tree)
        if re.search(r"(^|\.)(test_|conftest)", name)
    ]
