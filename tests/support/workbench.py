"""The workbench and the home page in this process, driven by the messages that their pages send."""

from pathlib import Path
from threading import Event
from types import SimpleNamespace
from typing import ClassVar

from roundkeeper import validate
from roundkeeper.web.answers import answered
from roundkeeper.web.home.home_messages import HomeMessages
from roundkeeper.web.launch import Launch
from roundkeeper.web.messages import answer_with
from roundkeeper.web.visitor import Message
from roundkeeper.web.workbench.page import Workbench

MIGHTY = """# Agreed on the first night.
extends: fast-r
house_rules:
  Mighty blow:   # Bram's idea
    when: damage_roll
    if: attack.margin >= 10
    then: {add: 1d6}   # not 2d6
"""
DUEL = """name: Duel
ruleset: fast-r
sides:
  party:
    # Ayla is Sam's.
    Ayla: {role: pc, body: 20, skills: {Melee: 6}, weapons: [Dagger, Longsword]}
  foes:
    Orc: {body: 12, skills: {Melee: 4}, weapons: [Mace]}
"""


class NoWorkers:
    """Does the work in the thread that asks for it."""

    size = 1

    def start(self):
        pass

    def run(self, work, called_off):
        return work()


def home(kind, plugins=(), **data):
    table = SimpleNamespace(launch=Launch(Path.cwd(), plugins=plugins))
    return answered(lambda: answer_with(HomeMessages(table, None, Message(data | {"kind": kind}))))


def make(what, name, base, party="", plugins=()):
    answer = home("new", plugins, what=what, name=name, base=base, party=party)
    assert "go" in answer, answer
    return Path(answer["go"].partition("=")[2])


def errors(*files, plugins=()):
    return [str(finding) for finding in validate(*files, plugins=plugins) if finding.severity == "error"]


class OpenFile:
    """One page of the workbench. `answer` is the latest to an edit, and `data` is what its forms show."""

    opened: ClassVar[list] = []

    def __init__(self, file, text=None, plugins=(), workers=None, opens=True):
        self.path, self._news = Path(file), Event()
        if text is not None:
            self.path.write_bytes(text.encode())
        workers = workers or SimpleNamespace(quick=NoWorkers(), long=NoWorkers())
        self.bench = Workbench(str(file), Launch(Path.cwd(), plugins=plugins), workers, self._news.set)
        self.opened.append(self.bench)
        if opens:
            self.answer, self.context = self.send("open"), {}
            self.edit()

    def send(self, kind, **data):
        return self.bench.receive(Message(data | {"kind": kind}))

    def edit(self, **keys):
        answer = self.send("edit", **{key: self.answer[key] for key in ("text", "version")} | keys)
        assert "refused" not in answer, answer
        self.answer, self.data, self.context = answer, answer["data"], answer.get("context", self.context)
        return answer

    def change(self, do, **keys):
        return self.edit(data=self.data, changes=[{"do": do, **keys}])

    def rename(self, *keys, to):
        holder = self.data
        for key in keys[:-1]:
            holder = holder[key]
        entries = [(to if key == keys[-1] else key, value) for key, value in holder.items()]
        holder.clear()
        holder.update(entries)
        return self.change("rename", old=keys[-1], new=to)

    def result(self, job):
        """Once that job has ended."""
        while self._news.clear() or (shown := self.bench.state()[job])["working"]:
            assert self._news.wait(60)
        return shown if "refused" in shown else shown["result"]

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")
