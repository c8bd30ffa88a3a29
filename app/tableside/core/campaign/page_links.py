"""Links in the notebook's text, as in `[[Mother Sable]]` or `[[Mother Sable|the old woman]]`."""

import re

from tableside.core.basics.names import name_key

LINK = re.compile(r"\[\[(?P<name>[^\[\]|\n]{1,200}?)(?:\\?\|(?P<label>[^\[\]\n]{0,200}))?\]\]")
# A match with no name is code or an escaped bracket, where a link is only text.
LINK_OR_CODE = re.compile(rf"```[\s\S]*?```|`[^`\n]*`|\\[\[`\\]|{LINK.pattern}")


def linked_names(text: str) -> frozenset[str]:
    """As keys."""
    found = LINK_OR_CODE.finditer(text) if "[[" in text else ()
    return frozenset(name_key(each["name"]) for each in found if each["name"])
