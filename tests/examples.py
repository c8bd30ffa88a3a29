"""The example game files, and the text of one."""

from pathlib import Path

EXAMPLES = sorted(Path(__file__).parents[1].glob("examples/*.json"))
TEXT = EXAMPLES[0].read_text("utf-8")
