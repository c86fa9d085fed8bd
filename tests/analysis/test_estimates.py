from itertools import product
from math import comb

import pytest

from roundkeeper.analysis import estimates, wording
from roundkeeper.analysis.estimates import Estimate


@pytest.mark.parametrize(
    ("count", "trials", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)],
)
def test_a_share_has_wilsons_interval(count, trials, low, high):
    assert estimates.share(count, trials) == pytest.approx((count / trials, low, high), abs=5e-5)


def test_a_mean_has_the_normal_interval():
    values = [2, 4, 4, 4, 5, 5, 7, 9]
    reach = 1.959964 * (32 / 7 / 8) ** 0.5
    assert estimates.mean(sum(values), sum(v * v for v in values), 8) == pytest.approx((5, 5 - reach, 5 + reach))


def test_one_fight_claims_no_precision():
    assert estimates.mean(4, 16, 1) == pytest.approx((4, 0, 11.84), abs=0.01)


def test_pairs_that_never_differed_leave_room_for_a_rare_difference():
    assert estimates.paired_change(0, 0, 1000, 1) == pytest.approx((0, -0.00277, 0.00277), abs=1e-5)


@pytest.mark.parametrize("discordant", [1, 2, 3])
def test_a_few_pairs_show_nothing(discordant):
    assert not estimates.is_shown(estimates.paired_change(discordant, discordant, 10_000, 1))


def test_a_change_in_a_chance_stays_within_its_bounds():
    value, low, high = estimates.paired_change(-5, 5, 5, 1)
    assert value == low == -1
    assert -1 < high < 0


@pytest.mark.parametrize(("up", "down"), [(0.002, 0), (0.02, 0), (0.02, 0.01), (0.1, 0.1), (0.3, 0.05)])
def test_the_paired_interval_holds_the_truth_19_times_in_20(up, down):
    pairs, covered = 80, 0
    for ups, downs in product(range(pairs + 1), repeat=2):
        if (alike := pairs - ups - downs) >= 0:
            _, low, high = estimates.paired_change(ups - downs, ups + downs, pairs, 1)
            ways = comb(pairs, ups) * comb(pairs - ups, downs)
            covered += (low <= up - down <= high) * ways * up**ups * down**downs * (1 - up - down) ** alike
    assert covered > 0.94


def test_unpaired_shares_have_newcombes_interval():
    change = estimates.unpaired_change(estimates.share(48, 80), estimates.share(56, 70))
    assert change == pytest.approx((0.2, 0.0524, 0.3339), abs=5e-5)


def test_rounding_hides_neither_a_rare_event_nor_the_side_of_zero():
    assert [wording.percent(share) for share in (0, 0.0001, 0.9999, 1)] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
    assert wording.shift(Estimate(0.002, 0.0002, 0.0038), 100) == "+0.20 (+0.02 to +0.38)"
