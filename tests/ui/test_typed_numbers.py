"""Amounts as people write them."""

import pytest

from tableside.core.basics.errors import RuleError
from tableside.widgets.typed import read_number


def read(text):
    return read_number(text, -(10**9), 10**9)


@pytest.mark.parametrize(
    "text",
    [
        "1,200",
        "1 200",
        "1\u00a0200",
        "1\u202f200",
        "1'200",
        "1’200",
        "1,200.00",
        "1.200,00",
        "\u200e1200",
        "\uff11\uff0c200",
    ],
)
def test_thousands_may_be_set_apart(text):
    assert (read(text), read(f"−{text}")) == (1200, -1200)


def test_several_groups_leave_no_doubt():
    assert {read(text) for text in ("1.200.000", "1,200,000", "12,00,000", "1 200 000")} == {1_200_000}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.200", "could mean thousands or a fraction"),
        ("1,20", "whole number"),
        ("0,200", "whole number"),
        ("1,200.50", "whole number"),
        ("12 00", "groups of three"),
        ("1,200,0", "groups of three"),
        ("2,000,000,000", "Enter a number from"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        read(text)
