"""Data as a link: `#/<route>/<format>.<deflated JSON in base64url>.<checksum>`."""

import base64
import re
import zlib
from typing import Any

from tableside.core.basics.errors import DataError
from tableside.core.basics.plain import plain
from tableside.core.live.guest import Invitation
from tableside.core.live.handover import Ticket
from tableside.core.rulebook.book import Rulebook
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tableside.saves.formats import CAMPAIGNS, GAME_FILES, INVITATIONS, TICKETS, Format, compact, parse
from tableside.saves.shares import Parcel, load_parcel, plain_parcel
from tableside.saves.storage import checksum
from tableside.widgets import routes
from tableside.widgets.routes import Route

_LONGEST = 20_000
_LARGEST_INFLATED = 1_000_000
_PAYLOAD = re.compile(r"(([0-9]{1,4})\.([A-Za-z0-9_-]+))\.([0-9a-f]{8})")
_ESCAPE = re.compile(r"%(?:25)*([0-9A-Fa-f]{2})")
_FOREIGN = re.compile(r"[^A-Za-z0-9_.#/-]+")

# Deflate starts from this text, which spares a link the words that all links have.
# Every link ever made depends on it, byte for byte: a new one needs a new format.
_DICTIONARY = (
    b'Strength Dexterity Agility Intelligence Perception Stealth Health "opponent":true,"notes":"'
    b'"game":"opifex","rules":{"die":10,"abilities":[{"name":"Body"},{"name":"Mind"},{"name":"Spirit"}],'
    b'"starting_total":12},"sheet":{"pools":[{"id":1,"name":"Body","maximum":4,"spent":1},'
    b'"actions":[{"id":1,"name":"","pool":1,"effort":1,"needed":1,"benefit":2,"unit":"damage"},'
    b'"game":"tasks","rules":{"ladder":[{"name":"Simplistic","number":2},{"name":"Easy","number":8},'
    b'{"name":"Average","number":14},{"name":"Hard","number":20},{"name":"Formidable","number":26}],'
    b'"rounding":"down","failures_add":true,"out_of_reach":"restart"},"board":{},"characters":[{"id":"'
    b'"sheet":{"traits":[{"id":1,"name":"Might","score":30},{"id":2,"name":"Wits","score":40},'
    b'{"id":3,"name":"Psyche","score":50,"own_bonus":5}],"skills":[{"id":1,"name":"Healing","score":'
    b'}],"standing":[{"id":1,"name":"","bonus":2}],"casts":6,"casts_used":1,"tasks":[{"id":1,"name":"",'
    b'"trait":3,"skill":1,"extra":1,"difficulty":14,"effect":"repair","cast":true}],'
    b'"counters":[{"id":1,"name":"Health","maximum":100,"lost":}]}}],"evening":1,"round":1}}'
    b'{"party":false,"campaign":{"id":"","name":"The '
)


def write_link(parcel: Parcel, address: str) -> str:
    return _link(
        address, routes.IMPORT, plain_parcel(parcel), GAME_FILES if isinstance(parcel, Rulebook) else CAMPAIGNS
    )


def write_invitation(invitation: Invitation, address: str) -> str:
    return _link(address, routes.JOIN, plain(invitation), INVITATIONS)


def write_ticket(ticket: Ticket, address: str) -> str:
    return _link(address, routes.CONTINUE, plain(ticket), TICKETS)


def _link(address: str, route: Route, data: object, kind: Format) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_DICTIONARY)
    packed = packer.compress(compact(data, ascii_only=False).encode()) + packer.flush()
    body = f"{kind.current}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    return f"{address}#/{route.name}/{body}.{checksum(body)}"


def _bare(text: str) -> str:
    """Without what mail and chat put into a link, such as line breaks, quote marks and escapes."""
    return _FOREIGN.sub("", _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text))


def find_link(text: str) -> Route | None:
    """In a link, or in a message that holds one. A whole one is preferred, since mail may show a shortened one too."""
    _, *found = re.split(r"#/(import|join|continue)/", _bare(text))
    candidates = [Route(name, rest[: _LONGEST + 1]) for name, rest in zip(found[::2], found[1::2], strict=True)]
    whole = (each.of(match[0]) for each in candidates if (match := _PAYLOAD.match(each.argument)))
    return next(whole, candidates[0] if candidates else None)


def read_payload(payload: str) -> Parcel:
    return load_parcel(*_unpacked(payload, max(CAMPAIGNS, GAME_FILES, key=lambda kind: kind.current)))


def read_invitation(payload: str) -> Invitation:
    data = INVITATIONS.migrated(*_unpacked(payload, INVITATIONS))
    return codec(next(iter(GAMES.values()))).read(data, Invitation)  # any game's will do


def read_ticket(payload: str) -> Ticket:
    return codec(next(iter(GAMES.values()))).read(TICKETS.migrated(*_unpacked(payload, TICKETS)), Ticket)


def _unpacked(payload: str, kind: Format) -> tuple[Any, int]:
    """Whatever follows the checksum is ignored: that alone tells a whole link from a damaged one."""
    if len(payload) > _LONGEST:
        raise DataError("It is far longer than any link that Tableside makes.")
    if not (match := _PAYLOAD.match(_bare(payload))):
        raise DataError("It was cut short or changed on its way here. Ask for it again.")
    body, version, encoded, expected = match.groups()
    if checksum(body) != expected:
        raise DataError("It was changed on its way here. Ask for it again.")
    kind.check(int(version))
    unpacker = zlib.decompressobj(-15, zdict=_DICTIONARY)
    try:
        raw = unpacker.decompress(base64.urlsafe_b64decode(encoded + "=="), _LARGEST_INFLATED)
    except (zlib.error, ValueError) as error:
        raise DataError("It cannot be unpacked.") from error
    if len(raw) == _LARGEST_INFLATED:
        raise DataError("It unpacks to far more than any party could be.")
    return parse(raw), int(version)
