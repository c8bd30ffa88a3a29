"""How a character is told apart at a glance: an emblem and a colour."""

from dataclasses import dataclass

from tableside.core.basics import limits

# Each name, with its drawing in the Game Icons set. Changing either list changes the looks that nobody chose.
EMBLEMS = {
    "sword": "broadsword",
    "axe": "battle-axe",
    "bow": "bow-arrow",
    "dagger": "plain-dagger",
    "hammer": "thor-hammer",
    "trident": "trident",
    "fist": "fist",
    "shield": "round-shield",
    "helm": "visored-helm",
    "crown": "crown",
    "hood": "hood",
    "mask": "domino-mask",
    "hat": "pointy-hat",
    "orb": "crystal-ball",
    "book": "spell-book",
    "potion": "round-potion",
    "eye": "third-eye",
    "healer": "healing",
    "quill": "quill-ink",
    "lantern": "lantern-flame",
    "key": "key",
    "lyre": "lyre",
    "anchor": "anchor",
    "compass": "compass",
    "anvil": "anvil",
    "spanner": "spanner",
    "cog": "cog",
    "wolf": "wolf-head",
    "fox": "fox-head",
    "bear": "bear-head",
    "lion": "lion",
    "cat": "cat",
    "owl": "owl",
    "raven": "raven",
    "snake": "snake",
    "spider": "spider-alt",
    "stag": "stag-head",
    "horse": "horse-head",
    "rat": "rat",
    "octopus": "octopus",
    "moth": "butterfly",
    "dragon": "dragon-head",
    "giant": "rock-golem",
    "goblin": "goblin-head",
    "ghost": "ghost",
    "skull": "death-skull",
    "robot": "robot-golem",
    "drone": "delivery-drone",
    "astronaut": "astronaut-helmet",
    "blaster": "ray-gun",
    "rocket": "rocket",
    "alien": "alien-stare",
    "flame": "flame",
    "lightning": "lightning-trio",
    "wave": "big-wave",
    "moon": "moon",
    "sun": "sun",
    "leaf": "oak-leaf",
    "mushroom": "mushroom-gills",
    "guard": "barbute",
}
COLOURS = ("red", "orange", "gold", "green", "teal", "blue", "violet", "pink")


@dataclass(frozen=True)
class Look:
    """An empty or unknown value stands for one that follows from the character's id."""

    emblem: str = ""
    colour: str = ""

    def __post_init__(self) -> None:
        limits.check_text("An emblem", self.emblem)
        limits.check_text("A colour", self.colour)

    def settled(self, who: str) -> "Look":
        """With both values known, and the same on every device."""
        rest, emblem = divmod(int(who or "0", 36), len(EMBLEMS))
        return Look(
            self.emblem if self.emblem in EMBLEMS else list(EMBLEMS)[emblem],
            self.colour if self.colour in COLOURS else COLOURS[(rest + emblem) % len(COLOURS)],
        )


UNCHOSEN = Look()
