import csv
import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from roundkeeper.analysis.reports.drawing import axis_over
from roundkeeper.analysis.running import runs
from support.fights_to_measure import DUEL, THIN_ARMOR

NAMES = SCRIPT, FORMULA, MATH, FOREIGN = "<script>alert(1)</script>", "=HYPERLINK(A1)", r"$\oops$ [bold]x", "竜王 Þórr"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.texts = [], [], {}
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.texts.setdefault(self.lasttag, []).append(data)


@pytest.fixture
def odd_names(write):
    ayla, orc = DUEL["sides"]["party"]["Ayla"], DUEL["sides"]["foes"]["Orc"]
    sides = {"@us": dict.fromkeys(NAMES, ayla), "them;=1+1": {"Orc": orc | {"count": 4}}}
    write("thin.yaml", json.dumps(THIN_ARMOR | {"name": "_</svg><img src=x>"}))
    return write("odd.yaml", json.dumps(DUEL | {"sides": sides}, ensure_ascii=False))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("arguments", "charts"), [(["simulate"], 4), (["compare", "thin.yaml"], 5)])
def test_the_report_stands_alone_and_names_stay_text(cli, odd_names, tmp_path, arguments, charts):
    done = cli(arguments[0], odd_names, *arguments[1:], "-n", 30, "--seed", 1, "--report", "out.html")
    page = Page(tmp_path / "out.html")
    assert page.tags.count("svg") == charts
    assert not {"script", "img", "link"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)
    for name in NAMES:
        assert name in page.texts["text"]
        assert name in page.texts["th"]
        assert name in done.out
    assert done.out.splitlines()[-1] in page.texts["p"]


def test_each_bar_and_whisker_is_as_long_as_its_figure(cli, odd_names, tmp_path):
    figures = json.loads(cli("simulate", odd_names, "-n", 40, "--seed", 1, "--json", "--report", "out.html").out)
    chart = ElementTree.fromstring(re.search(r"(?s)<svg.*?</svg>", (tmp_path / "out.html").read_text("utf-8"))[0])
    drawn = [[bar.get("width"), whisker.get("x1"), whisker.get("x2")] for bar, whisker, _ in chart.iter("g")]
    outcomes = [*figures["wins"].values(), figures["mutual_defeat"], figures["unfinished"]]
    assert drawn == [[f"{each[key]:.2%}" for key in ("value", "low", "high")] for each in outcomes]


@pytest.mark.parametrize(
    ("values", "finest", "ticks"),
    [([10, 100], 1, [0, 20, 40, 60, 80, 100]), ([3], 1, [3, 4]), ([-14.6, 0.9], 0.1, [-15, -10, -5, 0, 5])],
)
def test_an_axis_takes_in_its_values_in_round_steps(values, finest, ticks):
    assert axis_over(values, "{}", finest=finest).ticks == ticks


def test_the_csv_holds_the_figures_and_no_formula(cli, odd_names, tmp_path):
    data = json.loads(cli("compare", odd_names, "thin.yaml", "-n", 200, "--seed", 1, "--json", "--csv", "out.csv").out)
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfrules,")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["subject"] for row in rows} >= {"'@us", "them,=1+1", f"'{FORMULA}", FOREIGN}
    before, after = (row for row in rows if (row["measure"], row["subject"]) == ("wins", "'@us"))
    assert (float(before["value"]), before["change"]) == (data["baseline"]["wins"]["@us"]["value"], "")
    assert float(after["change"]) == data["variants"][0]["change"]["wins"]["@us"]["value"] < 0


@pytest.mark.parametrize(
    ("flags", "code", "message"),
    [
        ("--report missing/out.html", 1, "cannot write"),
        ("--csv duel.yaml", 1, "already used"),
        ("--csv party.yaml", 1, "would be overwritten"),
        ("--csv out --report out", 1, "already used"),
        ("--csv .", 2, "directory"),
        ("--csv --json", 2, "not a file's name"),
    ],
)
def test_a_bad_place_for_the_results_fails_before_the_run(cli, write, tmp_path, monkeypatch, flags, code, message):
    write("party.yaml", json.dumps(DUEL["sides"]["party"]))
    write("duel.yaml", json.dumps(DUEL | {"sides": DUEL["sides"] | {"party": "party.yaml"}}))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(runs, "count_batch", lambda *_: pytest.fail("the run began"))
    done = cli("simulate", "duel.yaml", *flags.split())
    assert done.code == code
    assert message in done.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_earlier_results_are_replaced(cli, odd_names, write):
    earlier = write("out.csv", "old")
    assert cli("simulate", odd_names, "-n", 1, "--csv", earlier).code == 0
    assert earlier.read_text(encoding="utf-8-sig").startswith("rules,fights,seed,measure,subject,value,low,high\n")


@pytest.mark.parametrize("rested", [False, True])
@pytest.mark.parametrize(
    "command",
    [["simulate"], ["compare", "same.yaml"], ["tune", "--vary", "sides.foes.Orc.body=5,9", "--chance", "50%"]],
)
def test_every_form_of_a_result_says_whether_the_party_was_rested(cli, write, tmp_path, command, rested):
    hurt = DUEL["sides"]["party"]["Ayla"] | {"role": "pc", "body": 1, "max_body": 30}
    for name in ("hurt", "same"):
        write(f"{name}.yaml", json.dumps(DUEL | {"sides": DUEL["sides"] | {"party": {"Ayla": hurt}}}))
    flags = ["-n", 100, "--seed", 1, "--jobs", 1, "--json", "--csv", "r.csv", "--report", "r.html"]
    found = json.loads(cli(command[0], "hurt.yaml", *command[1:], *flags, *["--rested"] * rested).out)
    condition = "" if rested else "Ayla is not fully rested"
    assert found["party"] == {"rested": rested, "condition": condition}
    assert f"party_rested,{condition},{int(rested)}," in (tmp_path / "r.csv").read_text(encoding="utf-8")
    words = "the party fully rested." if rested else f"the party as it is: {condition}."
    assert words in (tmp_path / "r.html").read_text(encoding="utf-8")
    for variant in found.get("variants", ()):
        assert variant["wins"] == found["baseline"]["wins"]
