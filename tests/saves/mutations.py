"""Damage to one value of a JSON text."""

import json

ODD_VALUES = [
    None,
    True,
    0,
    1,
    -1,
    7,
    100,
    10**9,
    10**30,
    2.5,
    "",
    "x",
    "<b>",
    "\ud800",
    [],
    [[]],
    [0],
    {},
    {"kind": "x"},
]


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def mutated(text, randomness):
    data = json.loads(text)
    holder, key = randomness.choice(list(places(data)))
    if randomness.random() < 0.2:
        del holder[key]
    else:
        holder[key] = randomness.choice(
            [value for value in ODD_VALUES if type(value) is type(holder[key])] * 4 + ODD_VALUES
        )
    return data
