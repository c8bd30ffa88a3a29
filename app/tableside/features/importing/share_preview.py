"""The preview of a character or a party, beside what this device has of them."""

from collections import Counter
from collections.abc import Iterable, Mapping

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.notebook import Notebook
from tableside.core.characters import counters
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.items import Items
from tableside.features.importing.dock import dock
from tableside.features.importing.handlers import ImportHandlers
from tableside.features.live import arriving
from tableside.features.live.join_handlers import JoinHandlers
from tableside.game import AnyGame
from tableside.saves.formats import game_of
from tableside.saves.shares import Share
from tableside.ui.incoming import Incoming, common_goods
from tableside.ui.parts import Pane, card, heading, lines, roster, sections
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, chip, group
from tableside.widgets.emblems import emblem
from tableside.widgets.words import dotted

Values = Mapping[tuple[str, str, int], str]  # by section, name, and how many of that name came before


def newer_party_pane(share: Share) -> Pane:
    body = [
        heading(share.title, "The party, from your GM"),
        h.p["This brings your sheets up to date. Anything that the GM does not have yet stays, and can still be sent."],
        roster(share.campaign.party),
    ]
    return Pane(share.title, body, dock("Update the party", act(JoinHandlers.play_from_link, "")))


def _game_is_missing(share: Share, base: AnyGame) -> h.Node:
    name = say("{name} by {author}", name=share.made_for, author=share.made_by) if share.made_by else share.made_for
    return h.p(".notice", role="note")[
        say(
            "This was made for {name}, which is not on this device. Ask for the game’s file or link. "
            "Until you import that, the sheet plays as plain {base}.",
            name=name,
            base=base.name,
        )
    ]


def _which_one(game: AnyGame, party: tuple[AnyCharacter, ...]) -> h.Node:
    return card(
        "Which one are you?",
        arriving.to_play(game, party, lambda each: act(JoinHandlers.play_from_link, each.id)),
        h.p(".hint")["You can then send your rolls to the GM. To run these characters yourself, import them instead."],
    )


def share_pane(incoming: Incoming, share: Share) -> Pane:
    sent, game = incoming.sent(share), game_of(share.campaign)
    delivery = incoming.delivery(share)
    destination = delivery.destination
    known = [rows.find(destination.characters if destination else (), c.id) for c in sent.characters]
    places = [chip(c.name, act(ImportHandlers.choose_destination, c.id), c is destination) for c in delivery.candidates]
    rules = _house_rules(game, sent.settings)
    if destination is None:
        about_rules = card("House rules", _listed(rules))
    elif share.whole_party:
        here = destination.settings
        about_rules = card("House rules", _changes(_house_rules(game, here), rules, same=here == sent.settings))
    else:
        about_rules = (
            destination.settings != sent.settings
            and h.p(".hint")[
                say("It was made under other house rules. Those of {name} stay as they are.", name=destination.name)
            ]
        )
    what = plural(len(known), "{n} character", "{n} characters") if share.whole_party else "from {name}"
    body = [
        heading(share.title, dotted(share.made_for or game.name, say(what, n=len(known), name=sent.name))),
        share.made_for and not incoming.book_for(share) and _game_is_missing(share, game),
        share.whole_party and bool(sent.party) and not incoming.campaign.holder and _which_one(game, sent.party),
        bool(places)
        and group(
            "Goes into", [places, chip("A new campaign", act(ImportHandlers.choose_destination, ""), not destination)]
        ),
        [_character(game, old, new) for old, new in zip(known, sent.characters, strict=True)],
        any(known)
        and button("Keep both", act(ImportHandlers.import_share, True), "copy-plus", note="and update nothing"),
        _goods(share, sent, destination) if share.whole_party and destination else None,
        _pages(incoming.new_pages(share, destination), destination) if destination else None,
        _no_notebook(share),
        about_rules,
    ]
    return Pane(
        share.title,
        body,
        dock("Import and update" if any(known) else "Import", act(ImportHandlers.import_share, False)),
    )


def _values(found: Iterable[tuple[str, str, str]]) -> Values:
    """Two rows may share a name, and neither must hide the other."""
    values, seen = {}, Counter[tuple[str, str]]()
    for section, name, value in found:
        values[section, name, seen[section, name]] = value
        seen[section, name] += 1
    return values


def _goods(share: Share, sent: AnyCampaign, here: AnyCampaign) -> h.Node:
    def values(tallies: tuple[counters.Counter, ...], stash: Items) -> Values:
        held = [("counters", each.name, f"{each.current:,}") for each in tallies]
        return _values(held + [("stash", each.name, f"{each.number:,}") for each in stash])

    old, new = (here.counters, here.stash), common_goods(share, sent, here)
    return old != new and card("The party’s counters and stash", _changes(values(*old), values(*new), same=False))


def _pages(pages: Notebook, here: AnyCampaign) -> h.Node:
    known = {page.id for page in here.notebook}
    listed = [(page.title, "replaces what everyone reads" if page.id in known else "new") for page in pages]
    return bool(pages) and card("The notebook", lines(listed))


def _no_notebook(share: Share) -> h.Node:
    return bool(share.index) and h.p(".hint")["This link had no room for the notebook. The party’s file has it."]


def _house_rules(game: AnyGame, settings: object) -> Values:
    return _values(("", rule.title, rule.setting(settings)) for rule in game.rules() if rule.setting)


def _character(game: AnyGame, old: AnyCharacter | None, new: AnyCharacter) -> h.Node:
    def values(character: AnyCharacter) -> Values:
        listed = [(part.title, name, value) for part in sections(game, character) for name, value in part.lines]
        look = character.look.settled(character.id)
        named = [("", "Name", character.name), ("", "Emblem", f"{look.colour} {look.emblem}")] if old else []
        described = [("", "Description", character.description)] if character.description else []
        return _values(named + described + listed + ([("", "Notes", character.notes)] if character.notes else []))

    body = _changes(values(old), values(new), same=old == new) if old else _listed(values(new))
    return h.section(".card")[h.h2(dir="auto")[emblem(new), new.name], body]


def _listed(values: Values) -> h.Node:
    return lines([(name, value) for (_, name, _), value in values.items()])


def _changes(old: Values, new: Values, same: bool) -> h.Node:
    """The lines are only a summary, so they cannot tell whether two things are the same."""
    changed: list[tuple[str, h.Node]] = [
        (key[1], [h.del_[old.get(key, "none")], " → ", h.ins[new.get(key, "removed")]])
        for key in {**old, **new}
        if old.get(key) != new.get(key)
    ]
    if not changed:
        return h.p(".hint")["Already here, and the same." if same else "Already here. Only order or details change."]
    return [h.p(".hint")["Already here. What changes:"], lines(changed)]
