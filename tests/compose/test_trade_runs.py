"""Trade runs, against tables written afresh here and every throw of the dice counted out."""

import json
import random
import re
from collections import Counter, deque
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest
import yaml

from tests.reading import read

HEX = "0123456789ABCDEFGH"
MONGOOSE = ("mgt2", "mgt2-2022")
WORLDS = {
    "0405": ("Tavrel", "B566745-9", "amber"),
    "0605": ("Oss", "C433544-6", ""),
    "0505": ("Forge of the Nine Hammers", "A000999-E", "red"),
    "0202": ("Marrow", "A868855-5", "amber"),
    "2020": ("Farside", "X311000-0", ""),
    "0404": ("Veil", "?311???-?", ""),
    "0406": ("Halfknown", "B566745-?", ""),
}

# Where each is sold, its tons and price, then its Buy and Sell DMs.
MONGOOSE_GOODS = """
11 * 2x10 20000 In2,Ri1,Ht3 Ni2,Lt1,Po1; 12 * 2x10 10000 Na2,In5 Ni3,Ag2
13 * 2x10 20000 Na2,In5 Ni3,Hi2; 14 * 2x20 5000 Ag3,Ga2 In2,Po2
15 * 2x20 500 Ag3,Wa2,Ga1,As-4 As1,Fl1,Ic1,Hi1; 16 * 2x20 1000 As4 In3,Ni1
21 In,Ht 1x5 100000 In2,Ht3 Ni1,Ri2,As3; 22 In,Ht 1x5 75000 In2,Ht1 As2,Ni1
23 In,Ht 1x5 100000 In1 Hi1,Ri2; 24 In,Ht 1x5 150000 Ht2 Po1,amber2,red4
25 In,Ht 1x5 180000 Ht2 As2,Ri2; 26 Ag,Wa 1x5 50000 Ag1,Wa2 In2
31 As,De,Ic 1x5 20000 As2,De1,Ic1 In3,Ri2; 32 Ht 1x1 250000 Ht1 As1,Ic1,Ri2
33 Ag,Ga 1x10 10000 Ag2 Lo3; 34 Ag,Ga,Wa 1x10 20000 Ag2,Wa1 Ri2,Hi2
35 Hi 1x1 200000 Hi1 Ri4; 36 Ht,Hi 1x5 50000 Ht2 In2,Po1,Ri1
41 De,Fl,Ic,Wa 1x10 10000 De2 In2,Ag1,Lt2; 42 As,De,Hi,Wa 1x1 100000 As2,Hi1 Lt1,Ri2
43 In 1x10 7000 In1 Ri2,Ni1; 44 As,De,Ic,Fl 1x1 50000 As3,De1,Ic2 Ri3,In2,Ht1
45 As,De,Lo 1x1 1000000 As2,Lo2 In3,Ni-2,Ag-3,Ht1; 46 In 1x5 400000 In1 Ag2,Ht1
51 Ga,De,Wa 1x10 6000 De2 Hi2,Ri3,Po3; 52 Ag,Ni 1x20 3000 Ag7 Hi3,Na2
53 As,Ic 1x20 5000 As4 In3,Ni1; 54 Ag,De,Wa 1x10 20000 Ag2,Wa1 In2,Ht1
55 Ag,Ga 1x20 1000 Ag6 Ri2,In1; 56 In,Ht 1x10 15000 In2,Ht1 Ni2,Hi1
61 Ag,Wa 1x5 50000 Wa2 In6; 62 Ht 1x1 250000 Ht1 As4,Ic4,Ri8,amber6,red6
63 As,De,Hi,Wa 1x1 100000 As1,De1,Ga1,Wa1 Ri6,Hi6; 64 Ag,Ga,Wa 1x1 50000 Ag2,Wa1 Ri6,Hi4
65 In,Ht 1x5 150000 Ht2 Po6,amber8,red10
"""
CEPHEUS_GOODS = """
consumable-goods * 2x5 1000 - -; electronics * 2x5 25000 - -; machine-parts * 2x5 10000 - -
manufactured-goods * 2x5 20000 - -; raw-materials * 2x5 5000 - -; unrefined-ore * 2x5 2000 - -
11 * 1x5 100000 Ht2,In3 Ni2,Po1; 12 * 1x5 200000 In3,Ri2 Ag1,Ni2; 13 * 1x1 150000 In3,Ri2 Ag2,Ga1
14 * 4x5 1500 Ag2,Ga3 Hi2,Ri1; 15 * 1x1 50000 In2,Ri3 Hi2,Ni1; 16 * 2x1 150000 Ht3,In2 Na1,Ni2
21 * 1x5 20000 Ni3,Na2 In1,Ri2; 22 * 1x5 250000 Ht3,Ri2 Na1,Ni2; 23 * 2x1 4000 In3,Na2 Ag1,Ni2
24 * 4x1 5000 Ag2,Ga3 Hi1,Ri2; 25 * 1x1 4000 Hi2,Ri3 Na2,Ni1; 26 * 1x1 160000 Ht3,Ri2 Ni2,Po1
31 * 1x5 6000 Ag3,Ga2 Hi1,Ri2; 32 * 4x1 12000 Hi2,In3 Na1,Ni2; 33 * 2x1 75000 In3,Ri2 Na1,Ni2
34 * 1x5 15000 Ag3,Ga2 In1,Ri2; 35 * 1x1 150000 Ag2,Ga3 In1,Ri2; 36 * 1x5 750000 In3,Ri2 Na1,Ni2
41 * 1x5 50000 Ht2,Ri3 Hi1,In2; 42 * 2x5 10000 Na2,Ni3 Ag1,In2; 43 * 1x1 100000 Ht3,Wa2 In2,Ri1
44 * 4x5 7000 In2,Ri3 Ni2,Va1; 45 * 1x1 50000 As3,Ic2 In1,Ri2; 46 * 1x1 1000000 As2,Ni3 In2,Ht1
51 * 1x5 500000 Ht3,In2 Ni1,Ri2; 52 * 1x5 50000 Ht3,Ri2 Hi2,Ni1; 53 * 2x1 4000 Ga3,Ri2 Fl2,Va1
54 * 3x5 3000 Ag3,Ni2 Na1,Ri2; 55 * 2x5 50000 Ag3,Ni2 In2,Na1; 56 * 2x5 20000 As2,Va1 In2,Na1
61 * 1x1 150000 Ag2,Ga3 In4,Ri6; 62 * 1x1 100000 Ht3,Wa2 In6,Ri4; 63 * 1x5 50000 Ht2,Ri3 In6,Na4
64 * 2x1 150000 Ht3,In2 Hi6,Ni4; 65 * 2x1 30000 In3,Ri2 Ni6,Po4
"""
BUY = [300, 250, 200, 175, 150, 135, *range(125, 10, -5)]
SELL = [10, 20, 30, *range(40, 95, 5), *range(100, 135, 5), 140, 150, 160, 175, 200, 250, 300, 400]
# The dice, the lowest result, and the per cent to buy and to sell from there up.
PRICES = {
    "mgt2-2022": (3, -3, BUY, SELL),
    "mgt2": (3, -1, BUY[2:-2], [*SELL[2:-8], *range(135, 165, 5)]),
    "cepheus": (
        2,
        2,
        [200, 180, 160, 140, 120, *range(110, 10, -10)],
        [*range(40, 130, 10), 140, 160, 180, 200, 300, 400],
    ),
}
FARES = {
    "mgt2": {
        "high": (8500, 12000, 20000, 41000, 45000, 470000),
        "middle": (6200, 9000, 15000, 31000, 34000, 350000),
        "basic": (2200, 2900, 4400, 8600, 9400, 93000),
        "low": (700, 1300, 2200, 4300, 13000, 96000),
        "ton": (1000, 1600, 3000, 7000, 7700, 86000),
    },
    "mgt2-2022": {
        "high": (9000, 14000, 21000, 34000, 60000, 210000),
        "middle": (6500, 10000, 14000, 23000, 40000, 130000),
        "basic": (2000, 3000, 5000, 8000, 14000, 55000),
        "low": (700, 1300, 2200, 3900, 7200, 27000),
        "ton": (1000, 1600, 2600, 4400, 8500, 32000),
    },
}
# The results from which there is one more die.
MORE_PASSENGERS = (2, 4, 7, 11, 14, 16, 17, 18, 19, 20)
MORE_LOTS = (2, 4, 6, 9, 12, 15, 17, 18, 19, 20)
DIE = Fraction(7, 2)
# Mean tons, then high, middle and low passengers.
CEPHEUS_TRAFFIC = {
    "A": (30 * DIE, 3 * DIE, 3 * DIE, 9 * DIE),
    "B": (15 * DIE, 2 * DIE, 3 * DIE, 9 * DIE),
    "C": (6 * DIE, DIE - 1, 2 * DIE, 3 * DIE),
    "D": (3 * DIE, 0, DIE - 1, 2 * DIE),
    "E": (DIE, 0, 1, DIE - 1),
    "X": (0, 0, 0, 0),
}


@cache
def throws(count):
    return [sum(dice) for dice in product(range(1, 7), repeat=count)]


def mean(figures):
    figures = list(figures)
    return Fraction(sum(figures), len(figures))


def steps_between(start, end):
    start, end = ((int(at[:2]), int(at[2:])) for at in (start, end))
    steps, waiting = {start: 0}, deque([start])
    while end not in steps:
        x, y = at = waiting.popleft()
        rows = (y, y + 1) if x % 2 == 0 else (y - 1, y)
        for near in ((x, y - 1), (x, y + 1), *product((x - 1, x + 1), rows)):
            if near not in steps:
                steps[near] = steps[at] + 1
                waiting.append(near)
    return steps[end]


def digits(world):
    return [HEX.index(digit) for digit in world[1][1:].replace("-", "")]


def codes_of(world, system):
    s, a, h, p, g, law, tl = digits(world)
    old = system == "cepheus"
    tests = {
        "Ag": 4 <= a <= 9 and 4 <= h <= 8 and 5 <= p <= 7,
        "As": s == a == h == 0,
        "Ba": p == g == law == 0,
        "De": h == 0 and a >= 2 and (old or a <= 9),
        "Fl": a >= 10 and h >= 1,
        "Ga": a in (5, 6, 8)
        and (4 <= h <= 9 and 4 <= p <= 8 if old else 6 <= s <= 8 and 5 <= h <= 7),
        "Hi": p >= 9,
        "Ht": tl >= 12,
        "Ic": a <= 1 and h >= 1,
        "In": p >= 9 and (a in (0, 1, 2, 4, 7, 9) or (not old and 10 <= a <= 12)),
        "Lo": 1 <= p <= 3,
        "Lt": tl <= 5 and (old or p >= 1),
        "Na": a <= 3 and h <= 3 and p >= 6,
        "Ni": 4 <= p <= 6,
        "Po": 2 <= a <= 5 and h <= 3,
        "Ri": a in (6, 8) and 6 <= p <= 8 and (old or 4 <= g <= 9),
        "Va": a == 0,
        "Wa": h == 10 and (old or 3 <= a <= 9 or a >= 13),
    }
    return {world[2], *(code for code, holds in tests.items() if holds)}


def world_dms(world):
    """For passengers, and for freight."""
    p, tl = digits(world)[3], digits(world)[6]
    port = {"A": 2, "B": 1, "E": -1, "X": -3}.get(world[1][0], 0)
    people = (-4, -4) if p <= 1 else (0, 0) if p <= 5 else (1, 2) if p <= 7 else (3, 4)
    zone = {"amber": (1, -2), "red": (-4, -6), "": (0, 0)}[world[2]]
    return port + people[0] + zone[0], port + people[1] + zone[1] - (tl <= 6) + 2 * (tl >= 9)


def mongoose_traffic(system, origin, destination, parsecs, dm):
    people, cargo = (each + dm for each in world_dms(origin))
    if system == "mgt2-2022":
        far = world_dms(destination)
        people, cargo = people + far[0] - parsecs + 1, cargo + far[1] - parsecs + 1

    def offer(dm, more, service, lot=1):
        count = mean(DIE * sum(roll + dm >= least for least in more) for roll in throws(2))
        fare = FARES[system][service][parsecs - 1] if parsecs <= 6 else None
        found = {"dm": dm, "mean": str(count), "fare": fare}
        found["income"] = fare and str(count * lot * fare)
        return found | ({"tons": str(count * lot)} if service == "ton" else {})

    mail = (cargo >= 5) + (cargo >= 10) - (cargo <= -5) - (cargo <= -10)
    mail -= 4 * (digits(origin)[6] <= 5)
    chance = mean(roll + mail >= 12 for roll in throws(2))
    classes = {"high": -4, "middle": 0, "basic": 0, "low": 1}
    lots = {"major": (-4, 10), "minor": (0, 5), "incidental": (2, 1)}
    return {
        "passengers": {k: offer(people + own, MORE_PASSENGERS, k) for k, own in classes.items()},
        "freight": {
            k: offer(cargo + own, MORE_LOTS, "ton", DIE * size) for k, (own, size) in lots.items()
        },
        "mail": {
            "dm": mail,
            "chance": str(chance),
            "tons": "35/2",
            "pay": "87500",
            "income": str(chance * 87500),
        },
    }


def cepheus_traffic(origin):
    tons, *people = CEPHEUS_TRAFFIC[origin[1][0]]

    def offer(count, fare):
        return {"dm": 0, "mean": str(count), "fare": fare, "income": str(count * fare)}

    fares = {"high": 10000, "middle": 8000, "low": 1000}
    return {
        "passengers": {k: offer(n, fares[k]) for k, n in zip(fares, people, strict=True)},
        "freight": {"freight": offer(tons, 1000) | {"tons": str(tons)}},
        "mail": None,
    }


@cache
def price_odds(system, buy_dm, sell_dm):
    dice, lowest, *columns = PRICES[system]
    paid, got = (
        Counter(column[min(max(roll + dm - lowest, 0), len(column) - 1)] for roll in throws(dice))
        for column, dm in zip(columns, (buy_dm, sell_dm), strict=True)
    )
    wins = sum(paid[cost] * got[offer] for cost in paid for offer in got if offer > cost)
    return mean(paid.elements()), mean(got.elements()), Fraction(wins, 36**dice)


def goods_of(system, origin, destination, broker, count=max):
    here, there = codes_of(origin, system), codes_of(destination, system)
    broker -= 2 * (system == "mgt2-2022")
    population = digits(origin)[3]
    more = 3 * ((population >= 9) - (population <= 3)) * (system == "mgt2-2022")

    def dm(column, codes):
        found = re.findall(r"([A-Za-z]+)(-?\d+)", column)
        return count([int(dm) for code, dm in found if code in codes] or [0])

    table, goods = CEPHEUS_GOODS if system == "cepheus" else MONGOOSE_GOODS, {}
    for row in re.split("[;\n]", table.strip()):
        key, sold, tons, price, buy, sell = row.split()
        if here.isdisjoint(sold.split(",")) and sold != "*":
            continue
        dms = broker + dm(buy, here) - dm(sell, here), broker + dm(sell, there) - dm(buy, there)
        paid, got, profit = price_odds(system, *dms)
        dice, times = map(int, tons.split("x"))
        goods[key] = {
            "buy-dm": dms[0],
            "sell-dm": dms[1],
            "mean-buy": str(paid),
            "mean-sell": str(got),
            "profit": str(profit),
            "price": int(price),
            "gain": str((got - paid) * int(price) / 100),
            "mean-tons": str(mean(max(0, roll + more) * times for roll in throws(dice))),
            "illegal": key[0] == "6",
            "random": system == "cepheus" and key.isdigit(),
        }
    return goods


def figures_of(run):
    words = ("id", "name", "tons")
    return {one["id"]: {k: v for k, v in one.items() if k not in words} for one in run["goods"]}


def write_worlds(worlds):
    listed = [
        {"name": name, "hex": at, "uwp": uwp} | ({"zone": zone} if zone else {})
        for at, (name, uwp, zone) in worlds.items()
    ]
    Path("reach.yaml").write_text(yaml.safe_dump({"worlds": listed}))


@pytest.fixture
def trade(refscreen):
    write_worlds(WORLDS)

    def run(*arguments, system="mgt2", rules=None, status=0):
        if rules is not None:
            Path("house.yaml").write_text(f"extends: {system}\nblocks:\n{rules}\n")
        chosen = system if rules is None else "house.yaml"
        return refscreen("trade", "reach.yaml", *arguments, "--system", chosen, status=status)

    return run


@pytest.fixture
def odds(trade):
    return lambda *arguments, **more: json.loads(trade(*arguments, "--json", **more).stdout)


def random_world(dice, name):
    size = dice.choice((0, 0, *range(11)))
    atmosphere = dice.choice((*range(16), 5, 6, 6, 8)) if size else 0
    water = dice.choice((*range(11), 0, 6, 10)) if size else 0
    rest = (dice.randrange(top) for top in (12, 12, 10))
    profile = "".join(HEX[digit] for digit in (size, atmosphere, water, *rest))
    uwp = f"{dice.choice('ABCDEX')}{profile}-{dice.choice(HEX[:16])}"
    return name, uwp, dice.choice(("", "", "amber", "red"))


@pytest.mark.parametrize("system", PRICES)
def test_every_figure_of_many_runs(odds, system):
    dice, seen, distances = random.Random(system), set(), set()
    hexes = [f"{x:02}{y:02}" for x in range(5, 12) for y in range(7, 14)]
    for _ in range(60):
        start, end = dice.sample(hexes, 2)
        origin, destination = random_world(dice, "Here"), random_world(dice, "There")
        write_worlds({start: origin, end: destination})
        dm = dice.choice((0, 0, 1, 3, -2, 9, -9)) * (system != "cepheus")
        broker = dice.choice((0, 0, 1, 2, 4, -3, 12, -12))
        run = odds(start, end, "--dm", dm, "--broker", broker, "--strict", system=system)
        parsecs = steps_between(start, end)
        if system == "cepheus":
            expected = cepheus_traffic(origin)
        else:
            expected = mongoose_traffic(system, origin, destination, parsecs, dm)
            for kind, plain in (("passengers", "middle"), ("freight", "minor")):
                assert sum(line.get(kind, 0) for line in run["dms"]) + dm == run[kind][plain]["dm"]
        expected |= {"from": start, "to": end, "parsecs": parsecs}
        assert {key: run[key] for key in expected} == expected
        incomes = [one["income"] for k in ("passengers", "freight") for one in expected[k].values()]
        assert run["income"] == (None if None in incomes else str(sum(map(Fraction, incomes))))
        assert figures_of(run) == goods_of(system, origin, destination, broker)
        ranks = [(Fraction(one["profit"]), Fraction(one["gain"])) for one in run["goods"]]
        assert ranks == sorted(ranks, reverse=True)
        seen |= figures_of(run).keys()
        distances.add(parsecs)
    assert len(seen) == (41 if system == "cepheus" else 35)
    assert distances >= set(range(1, 8))


def test_a_negative_dm_counts_if_it_is_the_largest_that_applies(odds):
    goods = figures_of(odds("0505", "Tavrel"))
    assert goods["45"]["sell-dm"] == -3  # Ag alone
    assert goods["15"]["buy-dm"] == -4 - 1  # As, less the larger of As and Hi
    assert goods["65"]["sell-dm"] == 8  # amber


def test_the_terminal_shows_each_dm_and_what_is_assumed(trade):
    result = trade("tavrel", "605", "--dm", "1", "--broker", "2", system="mgt2-2022")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert lines[0] == "Tavrel → Oss · 2 parsecs"
    first = lines.index("Tavrel Population 6–7 +1 +2")
    assert lines[first + 1 : first + 8] == [
        "Tavrel Starport B +1 +1",
        "Tavrel TL 9+ +2",
        "Tavrel Amber zone +1 −2",
        "Oss TL 0–6 −1",
        "Each parsec past the first −1 −1",
        "Checks and crew +1 +1",
        "Total +3 +2 +0",
    ]
    assert "High passage −4 −1 7.9 14,000 110,250" in lines
    assert "Mail, at DM +0 3% 2,431" in lines and "No mail 97%" in lines
    assert "Wood 1D×20 1,000 Ag+6 Ri−2 +4 68 675 +0 95 950 86%" in lines
    assert "Not counted: Armed ship +2, rank and SOC." in result.stdout
    assert "Illegal luxuries*" in result.stdout and not set("◆†") & set(result.stdout)


def test_beyond_the_fares_there_is_no_income(odds):
    run = odds("Tavrel", "Farside")
    assert run["income"] is None and run["passengers"]["low"]["mean"]
    distance = steps_between("0405", "2020")
    assert run["notes"] == [
        f"There are no fares for {distance} parsecs, so passengers and freight have no income."
    ]


def test_an_unknown_digit_stops_only_what_hangs_on_it(odds):
    run, whole = odds("Halfknown", "Oss"), odds("Tavrel", "Oss")
    assert run["passengers"]["middle"]["dm"] == 2
    assert run["freight"]["minor"]["mean"] is run["mail"]["chance"] is run["income"] is None
    goods = figures_of(run)
    assert goods["11"]["profit"] is goods["11"]["buy-dm"] is None  # Ht or Lt would change it
    assert goods["11"]["sell-dm"] == 2
    assert goods["52"] == figures_of(whole)["52"]
    assert run["goods"][-1]["profit"] is None and "21" not in goods
    assert run["notes"] == [
        "Halfknown: unknown TL, so nothing is derived for freight, mail, "
        "which other goods are on sale and some prices."
    ]


def test_an_unknown_destination_matters_to_traffic_only_where_both_ends_count(odds):
    older, newer = (odds("Tavrel", "Veil", system=system) for system in MONGOOSE)
    assert older["passengers"]["middle"]["dm"] == 3
    assert newer["passengers"]["middle"] == {"dm": None, "mean": None, "fare": 6500, "income": None}
    assert "Veil: unknown Starport, so nothing is derived for passengers" in newer["notes"][0]
    assert "passengers" not in " ".join(older["notes"])


@pytest.mark.parametrize("system", PRICES)
def test_nothing_is_derived_from_an_unknown_origin(odds, system):
    run = odds("Veil", "Oss", system=system)
    assert {one["mean"] for k in ("passengers", "freight") for one in run[k].values()} == {None}
    assert ({good["tons"] for good in run["goods"]} == {None}) == (system == "mgt2-2022")


HOUSE_RULES = """\
  traffic-dms:
    ends: [departure, arrival]
    rows:
      starport-c: [Starport C, +5, +7]
      strict: {world: "Law {law}", law: 5+, passengers: -3}
      fleet: [Fleet in port, +4, +4]
  fares: {rows: {2: {middle: 100}}}
  mail: {values: {throw: 8+}}
  speculation: {rows: {codes: null}}"""


def test_house_rules_change_the_figures(odds):
    run = odds("Tavrel", "Oss", rules=HOUSE_RULES)
    people, cargo = 3 - 3 + 5, 3 + 7 - 1
    count = mean(DIE * sum(n + people >= at for at in MORE_PASSENGERS) for n in throws(2))
    assert run["passengers"]["middle"]["income"] == str(100 * count)
    assert run["freight"]["minor"]["dm"] == cargo
    assert run["mail"]["chance"] == str(mean(roll + 1 >= 8 for roll in throws(2)))
    assert figures_of(run) == goods_of("mgt2", WORLDS["0405"], WORLDS["0605"], 0, count=sum)


def test_house_rules_carry_their_mark(trade, refscreen):
    text = " ".join(trade("Tavrel", "Oss", rules=HOUSE_RULES).stdout.split())
    for marked in ("Oss Starport C", "Fare, Cr", "Chance", "Profit", "departure and arrival."):
        assert f"{marked} ◆" in text
    assert "Tavrel Starport B +1" in text and "◆ House rule" in text
    assert "Not counted: Fleet in port" in text
    assert "Count both worlds" in refscreen("show", "traffic-dms", "--system", "house.yaml").stdout


def test_a_result_past_a_closed_end_of_a_table_counts_as_that_end(odds):
    rules = "  prices: {rows: {23: {roll: 23}, minus-1: {roll: -1}}}"
    for broker in (12, -12):
        run = odds("Tavrel", "Oss", "--broker", broker, rules=rules)
        assert figures_of(run) == goods_of("mgt2", WORLDS["0405"], WORLDS["0605"], broker)


@pytest.mark.parametrize(
    ("block", "change", "cause"),
    [
        ("prices", "9: {buy: {text: ask}}", 'a number of 0 or more for "buy" in the row "9"'),
        ("passengers", "3d: {count: {text: lots}}", 'dice or a number for "count" in the row "3d"'),
        ("traffic", "high: {dm: {text: some}}", 'a whole number for "dm" in the row "high"'),
        ("traffic-dms", "few: [Hardly anyone, -4, -4]", 'a figure "population" to say when'),
        ("traffic-dms", "few: {population: 2D}", 'a range such as 6-7 for "population"'),
        ("trade-goods", "11: {found: {text: Nowhere}}", "codes such as In Ht, or All,"),
        ("trade-goods", "11: {buy: In Ht}", "a DM after each code"),
        ("fares", "2: {high: -5}", 'a number of 0 or more for "high" in the row "2"'),
    ],
)
def test_a_house_rule_of_the_wrong_shape_is_refused_at_its_line(trade, block, change, cause):
    rules = f"  {block}:\n    rows:\n      {change}"
    result = trade("Tavrel", "Oss", rules=rules, status=1)
    assert result.stderr.startswith(f'house.yaml:5: a trade run is computed from "{block}", ')
    assert cause in result.stderr and not result.stdout


def test_a_gap_that_only_a_dm_reaches_is_refused(trade):
    result = trade("Tavrel", "Oss", rules="  freight: {rows: {8d: null}}", status=1)
    assert result.stderr.startswith("house.yaml:3:") and "no range covers 18" in result.stderr


@pytest.mark.parametrize(
    ("rules", "warning"),
    [
        ("  trade-goods: {rows: {11: {buy: Agg+2}}}", 'trade code "Agg"; did you mean "Ag"?'),
        ("  speculation: {rows: {buy: {rule: Roll twice}}}", 'cannot read the new words of "buy"'),
    ],
)
def test_a_house_rule_that_can_have_no_effect_gets_a_warning(trade, rules, warning):
    result = trade("Tavrel", "Oss", rules=rules)
    assert result.stderr.startswith("house.yaml:3: warning:") and warning in result.stderr


@pytest.mark.parametrize("system", ["utp", "ugm"])
def test_a_system_with_no_rules_for_trade_says_so(trade, system):
    for more in ((), ("--json",), ("-o", "run.pdf")):
        result = trade("Tavrel", "Oss", *more, system=system, status=1)
        assert f'the system "{system}" has no rules for trade' in result.stderr
    assert not Path("run.pdf").exists()


def test_a_system_with_some_of_the_rules_says_what_it_lacks(odds):
    run = odds("Tavrel", "Oss", rules="  prices: null\n  fares: null\n  freight: null")
    assert run["passengers"]["middle"]["mean"] and run["mail"]["chance"]
    assert not (run["goods"] or run["freight"] or run["income"])
    assert run["notes"] == ["These rules have no table for freight, fares or speculative trade."]


def test_a_rule_that_the_prices_leave_out_is_quoted(trade):
    said = " ".join(trade("Tavrel", "Oss", system="cepheus").stdout.split())
    assert "The prices leave out “Add INT or SOC DM; subtract the other side’s Broker”." in said


def test_a_dm_that_the_system_has_no_roll_for_gets_a_warning(trade):
    result = trade("Tavrel", "Oss", "--dm", "2", "--json", system="cepheus")
    assert '"dm" changes nothing' in result.stderr
    assert json.loads(result.stdout)["passengers"]["high"]["mean"] == "7"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("Tavrel", "Os"), 1, 'unknown world "Os"; did you mean "Oss"?'),
        (("Tavrel", "0101"), 1, "there is no world in hex 0101"),
        (("Tavrel", "0405"), 1, "starts and ends in hex 0405"),
        (("Tavrel", "Oss", "--dm", "two"), 2, "give a whole number"),
        (("Tavrel", "Oss", "--json", "-o", "run.pdf"), 2, "give --json or -o, not both"),
    ],
)
def test_a_bad_run_is_refused(trade, arguments, status, cause):
    assert cause in trade(*arguments, status=status).stderr


def test_the_sheet_prints_the_figures(trade, odds, engine):
    arguments = ("Tavrel", "Oss", "--broker", "2")
    trade(*arguments, "-o", "run.pdf", "--engine", engine, "--strict", system="mgt2-2022")
    [sheet] = read("run.pdf")
    assert "Tavrel → Oss" in sheet.text and "2 parsecs" in sheet.text
    assert "Ag, Ri · Amber zone" in sheet.text and "Armed ship +2" in sheet.text
    assert not sheet.overlaps() and not sheet.outside()
    goods = goods_of("mgt2-2022", WORLDS["0405"], WORLDS["0605"], 2).values()
    chances = sorted((round(100 * Fraction(good["profit"])) for good in goods), reverse=True)
    printed = sheet.text.partition("Goods on sale")[2]
    assert [int(each) for each in re.findall(r"(\d+)%", printed)] == chances
    assert sheet.body_size >= 9


@pytest.mark.parametrize(
    ("system", "paper", "lang"),
    [
        ("mgt2-2022", "letter", "de"),
        ("mgt2-2022", "a4", "ru"),
        ("cepheus", "letter", "ru"),
        ("cepheus", "a4", "de"),
    ],
)
def test_the_fullest_sheet_is_one_page(trade, odds, system, paper, lang):
    arguments = ("0505", "Marrow", "--lang", lang, "--dm", int(system != "cepheus"))
    trade(*arguments, "--paper", paper, "--engine", "reportlab", "-o", "run.pdf", system=system)
    [sheet] = read("run.pdf")
    goods = odds(*arguments, system=system)["goods"]
    assert len(goods) >= 25 and not sheet.overlaps() and not sheet.outside()
    assert all(good["name"] in sheet.text for good in goods)


def test_each_dm_keeps_to_one_line(trade):
    trade("0505", "Tavrel", "--engine", "reportlab", "-o", "run.pdf", system="mgt2-2022")
    [sheet] = read("run.pdf")
    assert re.search(r"Tavrel Population 6–7\s+\+1\s+\+2", sheet.text)


def test_a_project_builds_a_trade_run_with_its_sectors_credit(refscreen):
    Path("reach.tab").write_text(
        "Hex\tName\tUWP\tBases\tRemarks\tZone\tPBG\tAllegiance\tStars\n"
        "0405\tTavrel\tB566745-9\tS\t\tA\t302\tNa\tG2 V\n"
        "0605\t\tC433544-6\t\t\t\t101\tNa\tM1 V\n"
    )
    Path("reach.xml").write_text("<Sector><Credits>Charted by Ilse Varakh.</Credits></Sector>")
    Path("refscreen.yaml").write_text(
        "engine: reportlab\nworlds: [reach.tab]\n"
        'documents:\n  run: {kind: trade, from: Tavrel, to: "0605", broker: 3}\n'
    )
    refscreen("build")
    [sheet] = read(next(Path("output").glob("run*.pdf")))
    assert "Tavrel → 0605" in sheet.text and "Broker 3" in sheet.text
    assert "Charted by Ilse Varakh." in sheet.text
