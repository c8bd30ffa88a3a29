from tools.bench.comparison import ratio_and_noise
from tools.bench.traffic import TableOfFive


def test_a_busy_spell_that_hits_both_sides_leaves_the_ratio_alone():
    assert ratio_and_noise([10, 80, 10], [5, 40, 5]) == (0.5, 0.5, 0.5)


def test_the_noise_spans_all_of_a_few_pairs():
    assert ratio_and_noise([10, 10, 10], [9, 20, 10]) == (1, 0.9, 2)


def test_the_noise_of_many_pairs_is_the_sign_tests_interval():
    assert ratio_and_noise([1] * 18, range(18, 0, -1)) == (9.5, 5, 14)


def test_the_table_whose_traffic_is_counted_plays_and_then_falls_quiet():
    table = TableOfFive("opifex")
    (busy, delivered), (idle, _) = (table.traffic(25, is_busy) for is_busy in (True, False))
    assert 0 < idle.size < busy.size < delivered.size
