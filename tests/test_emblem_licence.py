import re
from pathlib import Path

from tableside.core.characters.looks import EMBLEMS
from tableside.features.settings.emblem_credits import EMBLEMS_BY


def test_the_licence_names_the_same_author_for_each_drawing_as_the_app():
    notice = (Path(__file__).parents[1] / "static/licences/game-icons.txt").read_text("utf-8")
    credits = re.findall(r"Icons made by ([^:]+): ([^.]+)\.", " ".join(notice.split()))
    listed = {author: set(drawings.split(", ")) for author, drawings in credits}
    assert listed == {author: {EMBLEMS[name] for name in own.split(", ")} for author, own in EMBLEMS_BY.items()}
