from collections import Counter
from random import Random

import pytest

from tableside.core.basics.dice import AppDice, Request, percentile


@pytest.mark.parametrize(("tens", "units", "value"), [(60, 0, 60), (0, 0, 100), (0, 7, 7), (90, 9, 99)])
def test_percentile_dice(tens, units, value):
    assert percentile(tens, units) == value


def test_the_apps_dice_show_every_face_about_equally():
    throws = AppDice(Random(1)).throw([Request("a", 20, 500)] * 20)
    counts = Counter(face for throw in throws for face in throw.faces)
    assert sorted(counts) == list(range(1, 21))
    assert sum((seen - 500) ** 2 / 500 for seen in counts.values()) < 43.8  # chi-squared, 19 degrees, p = 0.001
