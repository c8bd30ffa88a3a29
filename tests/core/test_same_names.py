import pytest

from tableside.core.basics.names import same_name


@pytest.mark.parametrize(
    "spelt", ["THIEF’S ÉPÉE", "Thief's épée", "Thief’s\u00a0épée", " Thief’s  épée ", "Thief’s e\u0301pe\u0301e"]
)
def test_names_that_look_alike_are_the_same(spelt):
    assert same_name(spelt, "Thief’s épée")


@pytest.mark.parametrize("spelt", ["Thiefs épée", "Thief’s epee", "Thief’sépée"])
def test_other_letters_make_another_name(spelt):
    assert not same_name(spelt, "Thief’s épée")
