"""What is shared with someone else: a character or the party with the house rules they need, rolls, or a game."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import DataError, RuleError
from tableside.core.basics.plain import plain
from tableside.core.campaign.campaign import AnyCampaign, Campaign
from tableside.core.history.log import Entry
from tableside.core.live.by_link import outcomes_owed
from tableside.core.live.guest import MOST_WAITING
from tableside.core.live.receipts import Sent
from tableside.core.live.seats import Seat
from tableside.core.live.table import Table
from tableside.core.rulebook.book import Rulebook
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tableside.saves.formats import load_table, migrated_outbox
from tableside.saves.game_files import load_game, plain_game
from tableside.saves.page_index import PageIndex
from tableside.saves.places import legible, reading


@dataclass(frozen=True)
class Rolls:
    """A player's outbox, on its way to the GM with no relay."""

    game: str
    table: str  # the campaign's id
    seat: str
    outbox: tuple[Sent, ...]
    parties_sent: int = 0  # as far as the player knows
    key: str = ""  # the seat's public one; older releases did not sign
    signature: str = ""
    as_written: str = ""  # what a link that was read has signed, before any migration. It never travels

    def __post_init__(self) -> None:
        Seat(self.seat, key=self.key)
        if not re.fullmatch("[0-9a-f]{128}" if self.key else "", self.signature):
            raise RuleError("Its signature is garbled.")
        limits.check_id(self.table)
        limits.check_count("moves", self.outbox, MOST_WAITING)

    @property
    def to_sign(self) -> bytes:
        return f"tableside rolls {self.as_written or _signed_part(plain(self))}".encode()

    def new_to(self, table: Table) -> tuple[Sent, ...]:
        return tuple(sent for sent in self.outbox if not table.seat(self.seat).receipts.has_settled(sent))


def _signed_part(data: dict[str, Any]) -> str:
    return json.dumps({name: data[name] for name in data if name not in ("key", "signature")}, sort_keys=True)


def rolls_of(copy: Table) -> Rolls:
    guest = copy.as_guest
    return Rolls(copy.campaign.game, guest.table, guest.seat, guest.outbox, copy.campaign.parties_sent)


@dataclass(frozen=True)
class Share:
    campaign: AnyCampaign
    whole_party: bool
    made_for: str = ""  # the name of the designer's game, which does not travel with it
    game_version: str = ""
    seats: tuple[Seat, ...] = ()  # they tell each player's device which of its moves the GM has had
    rolls: Rolls | None = None  # from a seat: its own GM takes these in place of the sheet, which they have paid from
    outcomes: tuple[Entry, ...] = ()  # of players' rolls that took others' dice
    index: PageIndex | None = None  # in place of a notebook that was too much for a link
    predates_the_stash: bool = False  # and the party's counters, and the notebook: it is of format 1 or 2
    made_by: str = ""  # the game's author, which tells it from a stranger's of the same name

    @property
    def title(self) -> str:
        return self.campaign.name if self.whole_party else self.campaign.characters[0].name

    def without_notebook(self) -> "Share":
        return replace(self, campaign=replace(self.campaign, notebook=()), index=PageIndex.of(self.campaign.notebook))


Parcel = Share | Rolls | Rulebook


def _allowed(share: Share) -> Share:
    """Only what is listed here travels, in either direction."""
    ours = share.campaign
    campaign: AnyCampaign = Campaign(ours.id, ours.name, ours.game, ours.settings, characters=ours.characters)
    if share.whole_party:
        campaign = replace(campaign, evening=ours.evening, round=ours.round, parties_sent=ours.parties_sent)
        campaign = replace(campaign, counters=ours.counters, stash=ours.stash)
        requests = (replace(each, move=None) for each in ours.requests if rows.find(ours.party, each.who))
        campaign = replace(campaign, notebook=ours.players_notebook, requests=tuple(requests))
    seats = (Seat(each.id, each.character, each.receipts.for_players()) for each in share.seats if each.receipts.count)
    if not share.whole_party:
        return replace(share, campaign=campaign, seats=(), outcomes=())
    return replace(share, campaign=campaign, seats=tuple(seats))


def pack(campaign: AnyCampaign, who: str = "", table: Table | None = None) -> Share:
    """With nobody named, the party. `table` is where the campaign is kept, with its seats or its outbox."""
    if who in campaign.secrets:
        raise RuleError("A secret opponent cannot be shared. Reveal them first.")
    book, sent = campaign.book, replace(campaign, characters=(campaign.character(who),) if who else campaign.party)
    seats, rolls = table.seats if table else (), rolls_of(table) if table and table.guest else None
    outcomes = outcomes_owed(table) if table and not who else ()
    name, author = (book.name, book.author) if book else (campaign.made_for, campaign.made_by)
    return _allowed(Share(sent, not who, name, campaign.game_version, seats, rolls, outcomes, made_by=author))


def plain_parcel(parcel: Parcel) -> dict[str, Any]:
    if isinstance(parcel, Rulebook):
        return {"book": plain_game(parcel)}
    if isinstance(parcel, Rolls):
        return {"rolls": plain(parcel)}
    rest: dict[str, Any] = {"for": parcel.made_for, "for_version": parcel.game_version, "for_author": parcel.made_by}
    rest |= {"seats": plain(parcel.seats), "for_its_gm": plain(parcel.rolls), "outcomes": plain(parcel.outcomes)}
    rest |= {"page_index": parcel.index and [parcel.index.marks, parcel.index.contents]}
    return {"party": parcel.whole_party, "campaign": plain(parcel.campaign)} | {k: v for k, v in rest.items() if v}


def load_parcel(data: Any, version: object) -> Parcel:
    with reading():
        if "book" in data:
            return load_game(data["book"])
        if "rolls" in data:
            return _load_rolls(data["rolls"], version)
    with reading():
        document = {"campaign": data["campaign"], "seats": data.get("seats", []), "log": data.get("outcomes", [])}
        table = load_table(document, version)
        whole_party, made_for = data["party"] is True, legible(data.get("for", ""))
        game_version, made_by = legible(data.get("for_version", "")), legible(data.get("for_author", ""))
        rolls = _load_rolls(data["for_its_gm"], version) if "for_its_gm" in data else None
        index = PageIndex(*map(legible, data["page_index"])) if "page_index" in data else None
    if not whole_party and len(table.campaign.characters) != 1:
        raise DataError("It should hold exactly one character.")
    share = Share(table.campaign, whole_party, made_for, game_version, table.seats, rolls, tuple(table.log))
    return _allowed(replace(share, index=index, predates_the_stash=version in (1, 2), made_by=made_by))


def _load_rolls(data: Any, version: object) -> Rolls:
    outbox = migrated_outbox(data["seat"], data["outbox"], version)
    rolls = codec(GAMES[data["game"]]).read({**data, "outbox": outbox}, Rolls)
    return replace(rolls, as_written=_signed_part(data) if rolls.key else "")
