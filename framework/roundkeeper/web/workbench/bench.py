"""One open page of the workbench, and what it may ask for. It never waits for the table, nor the table for it."""

from __future__ import annotations

import os
from base64 import b64decode
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from hashlib import sha256
from threading import Event, Lock
from typing import Any

from roundkeeper.analysis.running.workers import cores
from roundkeeper.common.confinement import Confinement
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names
from roundkeeper.files.drafts import Draft
from roundkeeper.files.sources import Given
from roundkeeper.web import folder
from roundkeeper.web.answers import Answer, answered
from roundkeeper.web.launch import Launch
from roundkeeper.web.visitor import Message
from roundkeeper.web.workbench import documents, measuring, new_files, rosters, trials
from roundkeeper.web.workbench.crew import Crew
from roundkeeper.web.workbench.editor import Editor
from roundkeeper.web.workbench.live import Live, Result, Work

QUICK_SECONDS = 20
_MOST_WORKERS = 8
# Below the pages, and above the table's odds.
_NICENESS = 5


class Crews:
    """Long runs have workers of their own, so that a quick answer never waits behind one."""

    def __init__(self, confinement: Confinement) -> None:
        self.quick = Crew(1, confinement, seconds=QUICK_SECONDS)
        self.long = Crew(min(cores(), _MOST_WORKERS), confinement, _NICENESS)

    def close(self) -> None:
        self.quick.close()
        self.long.close()


def opening_state(reference: str, launch: Launch) -> dict[str, Any]:
    """A browser keeps drafts by its address, which servers of different folders share. `folder` tells them apart."""
    return {"file": reference, "folder": sha256(os.fsencode(os.path.normcase(launch.folder))).hexdigest()[:12]}


class Bench:
    """`on_news` is called from any thread when `state` has changed."""

    def __init__(self, reference: str, launch: Launch, crews: Crews, on_news: Callable[[], None]) -> None:
        self._editor = Editor(reference, launch.plugins)
        self._opening = opening_state(reference, launch)
        self._plugins = launch.plugins
        self._crews = crews
        self._lives = {name: Live(crews.long, on_news) for name in ("measure", "overview", "tune")}
        self._lives |= {name: Live(crews.quick, on_news) for name in ("examples", "scratch", "dice")}
        self._on_news = on_news
        # What the page last asked for, which is worked out again whenever the file changes.
        self._question: measuring.Question | None = None
        self._scratch: Message | None = None
        self._followed: object = None
        self._folder = ""
        self._is_closed = False
        self._turn = Lock()

    def state(self) -> dict[str, Any]:
        return self._opening | {name: live.shown() for name, live in self._lives.items()}

    def receive(self, message: Message) -> Answer:
        with self._turn:
            answer = answered(partial(ACTS[message.get("kind", str)], self, message))
            self._follow()
            if self._is_closed:
                self.close()
        self._on_news()
        return answer

    def close(self) -> None:
        self._is_closed = True
        for live in self._lives.values():
            live.close()

    def _follow(self) -> None:
        """Whatever depends on the file starts again when that changes, and stops while it is not valid."""
        draft = self._editor.saved
        if (draft and draft.text) == self._followed:
            return
        self._followed = draft and draft.text
        self._lives["tune"].stop()
        for name in ("measure", "overview", "examples", "scratch"):
            self._start(name)

    def _start(self, name: str) -> None:
        live, draft = self._lives[name], self._editor.saved
        if draft is None or self._is_closed:
            live.stop()
        elif work := self._work(name, draft):
            live.order(work)
        else:
            live.clear()

    def _work(self, name: str, draft: Draft) -> Work | None:
        editor, is_a_ruleset = self._editor, draft.kind == "ruleset"
        if name == "scratch":
            fight = self._scratch
            return _once(partial(trials.scratch_fight, *self._rules(), fight, "")) if fight else None
        if name == "examples":
            has_some = is_a_ruleset and "examples" in Names(draft.content or {})
            return _once(partial(trials.examples, editor.path, editor.under, self._plugins)) if has_some else None
        if (question := self._about(draft)) is None or (name == "overview" and is_a_ruleset):
            return None
        return partial(measuring.measured if name == "measure" else measuring.looked_over, question)

    def _about(self, draft: Draft) -> measuring.Question | None:
        question, reference = self._question, self._editor.reference
        if question and draft.kind in ("encounter", "adventure"):
            return replace(question, encounter=reference)
        if question and question.encounter and draft.kind == "ruleset":
            rules = Names(Names(draft.content or {}).get("house_rules") or {})
            return replace(question, layer=reference, off=[name for name in question.off if name in rules])
        return question if question and question.encounter else None

    def _asked(self) -> measuring.Question:
        if self._editor.saved is None or (question := self._about(self._editor.saved)) is None:
            raise Refused("mend the file first")
        return question

    def _rules(self) -> tuple[list[Given], Sequence[str]]:
        return [*self._editor.under, self._editor.reference], self._plugins

    def open(self, message: Message) -> Answer:
        self._crews.quick.start()
        self._crews.long.start()
        self._folder = self._others()
        return documents.read(self._editor.path)._asdict()

    def look(self, message: Message) -> Answer:
        """Whether anything has changed on the disk: this file, or any other."""
        on_disk, others = documents.read(self._editor.path), self._others()
        has_changed, self._folder = others != self._folder, others
        if has_changed:
            self._editor.forget()
            self._editor.saved = None
        theirs = on_disk._asdict() if on_disk.version != message.get("version", str) else None
        return {"theirs": theirs, "others": has_changed}

    def _others(self) -> str:
        """A mark that changes whenever another file does."""
        files = {file["reference"]: file["changed"] for file in folder.own_files() if file["kind"] != "saved game"}
        files.pop(self._editor.reference, None)
        return sha256(repr(files).encode()).hexdigest()

    def edit(self, message: Message) -> Answer:
        text, version, context = (message.get(key, str) for key in ("text", "version", "context"))
        changes = [Message(each) for each in message.get("changes", list)]
        answer = self._editor.edit(text, message.data.get("data"), changes, version, context)
        return answer | {"others_version": self._folder}

    def keep_both(self, message: Message) -> Answer:
        path = self._editor.path
        documents.check_size(message.get("text", str).encode(errors="replace"))
        return {"added": new_files.add_under_a_free_name(f"{path.stem} mine", message.get("text", str), path.parent)}

    def measure(self, message: Message) -> Answer:
        # If the new question is refused, the old figures are no answer to it.
        self._question = None
        self._lives["measure"].stop()
        fights, seed = (measuring.number_in(message, key) for key in ("fights", "seed"))
        encounter, off = message.get("encounter", str), message.texts("off")
        self._question = measuring.Question(encounter, self._plugins, fights, seed, off=off)
        self._start("measure")
        self._start("overview")
        return {}

    def tune(self, message: Message) -> Answer:
        self._lives["tune"].clear()
        if message.get("key", str):
            key, values, chance, ask = (message.get(each, str) for each in ("key", "values", "chance", "ask"))
            self._lives["tune"].order(partial(measuring.tuned, self._asked(), key, values, chance, ask))
        return {}

    def failed_fight(self, message: Message) -> Answer:
        if (fight := self._lives["measure"].shown().get("failed")) is None:
            raise Refused("no fight has failed under the file as it is now")
        return self._at_once(partial(trials.failed_fight, self._asked(), fight["variant"], int(fight["seed"])))

    def cast(self, message: Message) -> Answer:
        return self._at_once(partial(trials.cast, message.get("encounter", str), *self._rules()))

    def scratch(self, message: Message) -> Answer:
        if line := message.get("line", str):
            return self._at_once(partial(trials.scratch_fight, *self._rules(), message, line))
        self._scratch = message
        self._start("scratch")
        return {}

    def roster(self, message: Message) -> Answer:
        """A file comes in Base64, and pasted text as it is."""
        name, content = message.get("name", str), message.get("content", str)
        try:
            data = b64decode(content) if name else content.encode(errors="replace")
        except ValueError:
            raise Refused("the file did not arrive whole; try again") from None
        return self._at_once(partial(rosters.sheets_from, data, name, self._editor.layers, self._plugins))

    def dice(self, message: Message) -> Answer:
        rounding = message.get("rounding", str) or "down"
        self._lives["dice"].order(_once(partial(trials.dice_odds, message.texts("formulas"), rounding)))
        return {}

    def _at_once(self, work: Callable[[], Answer]) -> Answer:
        return self._crews.quick.run(work, Event())


def _once(task: Callable[[], Result]) -> Work:
    def work(pool: Executor) -> Generator[Result]:
        yield pool.submit(task).result()

    return work


ACTS: dict[str, Callable[[Bench, Message], Answer]] = {
    "cast": Bench.cast,
    "dice": Bench.dice,
    "edit": Bench.edit,
    "failed_fight": Bench.failed_fight,
    "keep_both": Bench.keep_both,
    "look": Bench.look,
    "measure": Bench.measure,
    "open": Bench.open,
    "roster": Bench.roster,
    "scratch": Bench.scratch,
    "tune": Bench.tune,
}
