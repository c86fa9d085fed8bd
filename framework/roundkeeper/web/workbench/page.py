"""What a page of the workbench may ask for. It never waits for the table, nor the table for it."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from hashlib import sha256
from threading import Event, Lock
from typing import cast

from roundkeeper.analysis.running.workers import cores
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names
from roundkeeper.files.drafts import Draft
from roundkeeper.files.sources import Given
from roundkeeper.web.answers import Answer, answered
from roundkeeper.web.home import folder, new_files
from roundkeeper.web.jobs.latest_job import LatestJob, Result, Work
from roundkeeper.web.jobs.worker_pool import WorkerPool
from roundkeeper.web.launch import Launch
from roundkeeper.web.page_states import WorkbenchPage
from roundkeeper.web.visitor import Message
from roundkeeper.web.workbench import coached_tactics, documents, measuring, quick_tasks
from roundkeeper.web.workbench.editor import Editor
from roundkeeper.web.workbench.ground import ground_of

QUICK_SECONDS = 20
_MOST_WORKERS = 8
# Below the pages, and above the table's odds.
_NICENESS = 5
# The jobs that start only when the page asks.
_ASKED_FOR = ("tune", "coach", "range")
# The messages that a page may send. Each is answered by the method of its name.
KINDS = (
    "open",
    "look",
    "edit",
    "keep_both",
    "measure",
    "failed_fight",
    "cast",
    "scratch",
    "roster",
    "dice",
    *_ASKED_FOR,
)


class WorkbenchWorkers:
    """The workbench's two pools. Long runs have their own, so that a quick answer never waits behind one."""

    def __init__(self) -> None:
        self.quick = WorkerPool(1, seconds=QUICK_SECONDS)
        self.long = WorkerPool(min(cores(), _MOST_WORKERS), _NICENESS)

    def close(self) -> None:
        self.quick.close()
        self.long.close()


def opening_state(reference: str, launch: Launch) -> WorkbenchPage:
    """A browser keeps drafts by its address, which servers of different folders share. `folder` tells them apart."""
    return {"file": reference, "folder": sha256(os.fsencode(os.path.normcase(launch.folder))).hexdigest()[:12]}


class Workbench:
    """One open page, with its file and its background jobs. Any thread may call `on_news` when `state` changes."""

    def __init__(self, reference: str, launch: Launch, workers: WorkbenchWorkers, on_news: Callable[[], None]) -> None:
        self._editor = Editor(reference, launch.plugins)
        self._opening = opening_state(reference, launch)
        self._plugins = launch.plugins
        self._workers = workers
        self._jobs = {name: LatestJob(workers.long, on_news) for name in ("measure", "overview", *_ASKED_FOR)}
        self._jobs |= {
            name: LatestJob(workers.quick, on_news) for name in ("examples", "degrees", "scratch", "dice", "ground")
        }
        self._on_news = on_news
        # What the page last asked for, which is worked out again whenever the file changes.
        self._measurement: measuring.Measurement | None = None
        self._scratch: Message | None = None
        self._followed: object = None
        self._folder = ""
        self._is_closed = False
        self._turn = Lock()

    def state(self) -> WorkbenchPage:
        return self._opening | cast(WorkbenchPage, {name: job.shown() for name, job in self._jobs.items()})

    def receive(self, message: Message) -> Answer:
        """It must be of one of the `KINDS`."""
        with self._turn:
            answer = answered(lambda: message.passed_to(getattr(self, message.get("kind", str))) or {})
            self._follow()
            if self._is_closed:
                self.close()
        self._on_news()
        return answer

    def close(self) -> None:
        self._is_closed = True
        for job in self._jobs.values():
            job.close()

    def _follow(self) -> None:
        """Whatever depends on the file starts again when that changes, and stops while it is not valid."""
        draft = self._editor.saved
        if (draft and draft.text) == self._followed:
            return
        self._followed = draft and draft.text
        for name in _ASKED_FOR:
            self._jobs[name].stop()
        for name in ("ground", "measure", "overview", "examples", "degrees", "scratch"):
            self._start(name)

    def _start(self, name: str) -> None:
        job, draft = self._jobs[name], self._editor.saved
        if draft is None or self._is_closed:
            job.stop()
        elif work := self._work(name, draft):
            job.order(work)
        else:
            job.clear()

    def _work(self, name: str, draft: Draft) -> Work | None:
        editor, is_a_ruleset = self._editor, draft.kind == "ruleset"
        if name == "scratch":
            fight = self._scratch
            return _once(partial(quick_tasks.scratch_fight, *self._rules(), fight, "")) if fight else None
        if name == "ground":
            return _once(partial(ground_of, editor.reference, self._plugins)) if draft.kind == "encounter" else None
        if name == "examples":
            has_some = is_a_ruleset and "examples" in Names(draft.content or {})
            return _once(partial(quick_tasks.examples, editor.path, editor.under, self._plugins)) if has_some else None
        if name == "degrees":
            encounter = self._measurement.encounter if self._measurement else ""
            task = partial(quick_tasks.degrees, encounter, *self._rules())
            return _once(task) if is_a_ruleset and editor.is_of_a_game_in_yaml else None
        if (measurement := self._about(draft)) is None or (name == "overview" and is_a_ruleset):
            return None
        return partial(measuring.measured if name == "measure" else measuring.looked_over, measurement)

    def _about(self, draft: Draft) -> measuring.Measurement | None:
        measurement, reference = self._measurement, self._editor.reference
        if measurement and draft.kind in ("encounter", "adventure"):
            return replace(measurement, encounter=reference)
        if measurement and measurement.encounter and draft.kind == "ruleset":
            rules = Names(Names(draft.content or {}).get("house_rules") or {})
            off = [name for name in measurement.off if name in rules]
            # A whole game is in its encounters already, and they cannot be fought without it.
            return replace(measurement, layer="" if draft.is_a_whole_game and not off else reference, off=off)
        return measurement if measurement and measurement.encounter else None

    def _asked(self) -> measuring.Measurement:
        if self._editor.saved is None or (measurement := self._about(self._editor.saved)) is None:
            raise Refused("mend the file first")
        return measurement

    def _rules(self) -> tuple[list[Given], Sequence[str]]:
        return [*self._editor.under, self._editor.reference], self._plugins

    def open(self) -> Answer:
        self._workers.quick.start()
        self._workers.long.start()
        self._folder = self._others()
        return documents.read(self._editor.path)._asdict()

    def look(self, version: str) -> Answer:
        """Whether anything has changed on the disk: this file, or any other."""
        on_disk, others = documents.read(self._editor.path), self._others()
        has_changed, self._folder = others != self._folder, others
        if has_changed:
            self._editor.forget()
            self._editor.saved = None
        theirs = on_disk._asdict() if on_disk.version != version else None
        return {"theirs": theirs, "others": has_changed}

    def _others(self) -> str:
        """A mark that changes whenever another file does."""
        files = {file["reference"]: file["changed"] for file in folder.own_files() if file["kind"] != "saved game"}
        files.pop(self._editor.reference, None)
        return sha256(repr(files).encode()).hexdigest()

    def edit(self, message: Message, text: str, version: str, context: str) -> Answer:
        changes = [Message(each) for each in message.get("changes", list)]
        answer = self._editor.edit(text, message.data.get("data"), changes, version, context)
        return answer | {"others_version": self._folder}

    def keep_both(self, text: str) -> Answer:
        path = self._editor.path
        documents.check_size(text.encode(errors="replace"))
        return {"added": new_files.add_under_a_free_name(f"{path.stem} mine", text, path.parent)}

    def measure(self, message: Message, encounter: str, off: list[str], rested: bool) -> None:
        # If the new measurement is refused, the old figures are no answer to it.
        self._measurement = None
        self._jobs["measure"].stop()
        self._jobs["range"].stop()
        fights, seed = (measuring.number_in(message, key) for key in ("fights", "seed"))
        self._measurement = measuring.Measurement(encounter, self._plugins, fights, seed, off=off, is_rested=rested)
        for name in ("measure", "overview", "degrees"):
            self._start(name)

    def tune(self, key: str, values: str, chance: str, ask: str, best_foes: bool) -> None:
        self._jobs["tune"].clear()
        if key:
            self._jobs["tune"].order(partial(measuring.tuned, self._asked(), key, values, chance, ask, best_foes))

    def coach(self, start: bool, side: str) -> None:
        self._jobs["coach"].clear()
        if start:
            self._jobs["coach"].order(partial(coached_tactics.coached, self._asked(), side))

    def range(self) -> None:
        self._jobs["range"].order(partial(coached_tactics.ranged, self._asked()))

    def failed_fight(self) -> Answer:
        if (fight := self._jobs["measure"].shown().get("failed")) is None:
            raise Refused("no fight has failed under the file as it is now")
        return self._at_once(partial(quick_tasks.failed_fight, self._asked(), fight["variant"], int(fight["seed"])))

    def cast(self, encounter: str) -> Answer:
        return self._at_once(partial(quick_tasks.cast, encounter, *self._rules()))

    def scratch(self, message: Message, line: str) -> Answer:
        if line:
            return self._at_once(partial(quick_tasks.scratch_fight, *self._rules(), message, line))
        self._scratch = message
        self._start("scratch")
        return {}

    def roster(self, name: str, content: str) -> Answer:
        return self._at_once(partial(quick_tasks.roster, name, content, self._editor.layers, self._plugins))

    def dice(self, formulas: list[str], rounding: str) -> None:
        self._jobs["dice"].order(_once(partial(quick_tasks.dice_odds, formulas, rounding or "down")))

    def _at_once(self, work: Callable[[], Answer]) -> Answer:
        return self._workers.quick.run(work, Event())


def _once(task: Callable[[], Result]) -> Work:
    def work(pool: Executor) -> Generator[Result]:
        yield pool.submit(task).result()

    return work
