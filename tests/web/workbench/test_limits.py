"""What the workbench may reach, and that nothing in it holds up anything else."""

import multiprocessing
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pytest

from roundkeeper.web.jobs.worker_pool import WorkerPool
from roundkeeper.web.launch import Launch
from roundkeeper.web.workbench.page import opening_state
from support.tables import FORD
from support.workbench import MIGHTY, NoWorkers, OpenFile

# Nobody is ever hurt, and each roll throws a thousand dice.
ENDLESS = """extends: fast-r
max_rounds: 10000
house_rules:
  Heavy: [{when: damage_taken, then: {at_most: 0}}, {when: skill_roll, then: {add: 1000d6 - 1000d6}}]
"""


def why(answer):
    return answer["refused"][0]["message"]


def test_only_rule_files_in_the_folder_are_reached(folder):
    (outside := folder.parent / "outside.yaml").write_text(MIGHTY + "name: Nonesuch\n")
    (folder / "rule.py").write_text("")
    for name in ("../outside.yaml", str(outside), "rule.py", ".hidden.yaml"):
        page = OpenFile(name, opens=False)
        assert all("out of reach" in why(page.send(kind, text=MIGHTY)) for kind in ("open", "edit", "keep_both"))

    page = OpenFile("rule.yaml", MIGHTY)
    for base, problem in (("../outside.yaml", "out of reach"), ("rule.yaml", "built on itself")):
        answer = page.edit(text=MIGHTY.replace("fast-r", base))
        assert problem in answer["findings"][0]["message"] and "Nonesuch" not in str(answer)
    assert "out of reach" in why(page.send("cast", encounter="../outside.yaml"))
    assert "limit of 200 kB" in why(page.send("edit", text=MIGHTY + "#" * 200_000))
    assert page.text == MIGHTY


def test_a_player_can_neither_edit_nor_make_a_file(room):
    phone = room(FORD).phone()
    assert phone.refusal("edit", text=MIGHTY) == phone.refusal("new", name="a") == "this page may not do that"


def test_the_same_name_in_another_folder_has_a_draft_of_its_own():
    assert opening_state("e.yaml", Launch(Path("/one"))) != opening_state("e.yaml", Launch(Path("/two")))


def test_an_edit_whose_answer_was_lost_is_not_taken_for_somebody_elses(folder):
    page = OpenFile("rule.yaml", MIGHTY)
    page.send("edit", text=MIGHTY.replace("10", "9"), version=page.answer["version"])
    assert page.edit(text=MIGHTY.replace("10", "8"))["saved"]


class WatchedPool(WorkerPool):
    """Tells when a task has begun, and when it has ended."""

    def __init__(self):
        super().__init__(1)
        self.begun, self.ended = Event(), Event()

    def _waited_for(self, future, called_off):
        self.begun.set()
        return super()._waited_for(future, called_off)

    def run(self, work, called_off):
        try:
            return super().run(work, called_off)
        finally:
            self.ended.set()


@pytest.mark.slow
@pytest.mark.parametrize("stopper", ["an edit", "closing"])
def test_an_endless_rule_holds_up_nothing_and_is_stopped(folder, monkeypatch, stopper):
    monkeypatch.setattr("roundkeeper.web.jobs.worker_pool._GRACE", 0.2)
    others, pool = set(multiprocessing.active_children()), WatchedPool()
    try:
        page = OpenFile("rule.yaml", ENDLESS, workers=SimpleNamespace(quick=NoWorkers(), long=pool))
        page.send("measure", encounter="encounters/ambush", fights="20")
        assert pool.begun.wait(60)
        (worker,) = set(multiprocessing.active_children()) - others
        page.send("dice", formulas=["2d6"])
        assert page.result("dice")["rows"] and page.bench.state()["measure"]["working"]
        if stopper == "closing":
            page.bench.close()
            assert pool.ended.wait(60)
        else:
            for number in range(5):
                page.edit(text=MIGHTY.replace("1d6", str(number)))
            assert page.result("measure")["done"] and "add: 4" in page.text
        assert not worker.is_alive()
    finally:
        pool.close()
