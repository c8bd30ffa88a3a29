"""Who drew each emblem, as the folders of the Game Icons repository have it."""

import htpy as h

from tableside.core.basics.sentences import say

EMBLEMS_BY = {
    "Lorc": (
        "alien, anchor, anvil, axe, blaster, cat, cog, compass, crown, dagger, dragon, eye, fox, ghost, guard, "
        "hat, helm, hood, horse, lantern, lightning, lion, lyre, mask, moon, moth, mushroom, octopus, orb, owl, "
        "quill, raven, robot, rocket, snake, spanner, stag, sun, sword, trident, wave, wolf"
    ),
    "Delapouite": ("astronaut, bear, book, bow, drone, giant, goblin, hammer, healer, leaf, rat"),
    "Carl Olsen": ("flame, spider"),
    "Caro Asercion": ("potion"),
    "Sbed": ("key, skull"),
    "Skoll": ("fist"),
    "Willdabeast": ("shield"),
}


def emblem_credits() -> h.Node:
    return [
        h.p(".hint")["The emblems are from game-icons.net, under CC BY 3.0."],
        h.p(".hint")[
            " ".join(say("By {author}: {emblems}.", author=author, emblems=own) for author, own in EMBLEMS_BY.items())
        ],
    ]
