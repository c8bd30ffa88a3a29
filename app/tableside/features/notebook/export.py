"""The notebook as a zip of Markdown files, one for each page, whose links work in a note app."""

import re
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tableside.core.basics.names import name_key
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.notebook import Notebook, NotePage, Tie
from tableside.core.campaign.page_links import LINK_OR_CODE
from tableside.features.notebook.prose import link_words

_SPECIAL = re.compile(r'[\\/:*?"<>|#^\[\]]')  # to a file system, or in a note app's links
_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)  # Windows keeps these names
_LONGEST = 200  # bytes


def file_names(notebook: Notebook) -> dict[str, str]:
    """By the pages' ids, without “.md”. A page whose title needs no change has first claim on it."""
    names, taken = dict[str, str](), set[str]()
    for page in sorted(notebook, key=lambda page: (_safe(page.title) != page.title, page.kept_back)):
        stem = _safe(page.title)
        choices = (stem if n == 1 else f"{stem} ({n})" for n in count(1))
        names[page.id] = next(name for name in choices if name_key(name) not in taken)
        taken.add(name_key(names[page.id]))
    return names


def _safe(title: str) -> str:
    plain = _SPECIAL.sub(" ", "".join(filter(str.isprintable, unicodedata.normalize("NFC", title))))
    short = " ".join(plain.split()).encode()[:_LONGEST].decode(errors="ignore").strip(". ")
    return _DEVICE.sub(r"\1_", short) or "Page"


class _Files:
    def __init__(self, campaign: AnyCampaign) -> None:
        self._campaign, self._targets = campaign, campaign.link_targets()
        self.names = file_names(campaign.notebook)

    def paragraphs(self, page: NotePage) -> Iterator[str]:
        marks = [page.topic, "closed" * page.closed, "kept-back" * page.kept_back]
        if tags := ", ".join(filter(None, marks)):
            yield f"---\ntags: [{tags}]\n---"
        yield "# " + re.sub(r"([\\`*_<\[\]#&~])", r"\\\1", page.title)
        yield self._relinked(page.text, page.ties)
        for each in page.additions:
            yield "## " + say("{name} adds", name=self._campaign.named(each.who.id).name or each.who.name or "The GM")
            yield self._relinked(each.text, page.ties)
        if page.gm_text:
            yield "## Only the GM reads"
            yield self._relinked(page.gm_text, page.gm_ties)

    def _relinked(self, text: str, ties: tuple[Tie, ...]) -> str:
        def relinked(link: re.Match[str]) -> str:
            if not link["name"] or (target := self._targets.find(link["name"], ties)) is None:
                return link[0]
            name = self.names[target.id] if target.is_a_page else re.sub(r"[\[\]|]", "", target.name)
            words = re.sub(r"[\[\]|]", "", link_words(link["name"], link["label"] or "", target, True))
            in_a_table = text[text.rfind("\n", 0, link.start()) + 1 :].lstrip().startswith("|")
            bar = "\\|" if in_a_table else "|"
            return f"[[{name}]]" if words == name else f"[[{name}{bar}{words}]]"

        return LINK_OR_CODE.sub(relinked, text)


def zipped(campaign: AnyCampaign, local_time: str) -> bytes:
    """The campaign is as the files' readers may know it."""
    files, content = _Files(campaign), BytesIO()
    year, month, day, hour, minute = map(int, re.findall(r"\d+", local_time))
    with ZipFile(content, "w") as archive:
        for page in campaign.notebook:
            file = ZipInfo(f"{files.names[page.id]}.md", (max(year, 1980), month, day, hour, minute, 0))
            file.external_attr = 0o644 << 16
            archive.writestr(file, "\n\n".join(filter(None, files.paragraphs(page))) + "\n", ZIP_DEFLATED)
    return content.getvalue()
