"""The web layer in this process: a `Room` with no server and no browser, driven by the messages that pages send."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from threading import Event

from roundkeeper.web.access.invitations import Invitations
from roundkeeper.web.launch import Launch
from roundkeeper.web.memory import memory_file_for
from roundkeeper.web.room import Room
from roundkeeper.web.visitor import Message, Visitor

_DEVICES = count()


class LocalRoom:
    """What `roundkeeper serve SOURCE` holds, with that command's options as keywords. The `room` fixture makes one.

    The odds are ordered but not worked out, unless a test asks for that.
    """

    def __init__(self, folder, source=".", **options):
        self.folder, self.source = folder, source
        self.options = {"rules": (), "plugins": (), "seed": 1, "save": None, "real_dice": ()} | options
        self._start()

    def _start(self):
        with ExitStack() as stack:
            # Playwright keeps an event loop running in the main thread, so the room's has a thread of its own.
            thread, runner = stack.enter_context(ThreadPoolExecutor(1)), asyncio.Runner()
            stack.callback(thread.submit, runner.close)
            self.run = lambda coroutine: thread.submit(runner.run, coroutine).result()
            launch = Launch.of(self.source, **self.options)
            self.room = Room(launch, stack.enter_context(memory_file_for(launch.folder)), Invitations(8420, False))
            self.table = self.room.table
            stack.callback(self.table.close)
            self._stack = stack.pop_all()

    def stop(self):
        self._stack.close()

    def restart(self, **options):
        """As after a crash, and the same command again. Pages must be opened anew."""
        self.stop()
        self.options |= options
        self._start()
        return self

    def work_out_odds(self, page):
        """Those that were last ordered, as that page then shows them."""
        news = Event()
        self.table.odds.start(news.set)
        self._stack.callback(self.table.odds.stop)
        while news.clear() or self.table.odds.shown(None)["working"]:
            assert news.wait(60)
        self.run(self.room.refresh())
        return page.state["odds"]

    def gm(self):
        return LocalPage(self, Visitor("table"))

    def home(self):
        return LocalPage(self, Visitor("home"))

    def phone(self, name=None):
        """A device of its own, whose player has picked that character."""
        phone = LocalPage(self, Visitor("play", f"device {next(_DEVICES)}", self.table.memory.players_key))
        if name:
            phone.do("sit", name=name)
        return phone


class LocalPage:
    """One open page. `state` is what it shows, and `received` is all that it has ever been sent, as JSON."""

    def __init__(self, local, visitor):
        self._local, self.visitor, self.received = local, visitor, ""
        local.room.pages[visitor] = self._show
        local.run(local.room.refresh(visitor))

    def _show(self, state):
        self.state = json.loads(state)
        self.received += f"{state}\n"

    def send(self, kind, **data):
        """Gives the answer, refused or not."""
        message = json.loads(json.dumps({"stamp": self.state.get("stamp"), **data, "kind": kind}))
        answer = json.dumps(self._local.run(self._local.room.receive(self.visitor, Message(message))))
        self.received += f"{answer}\n"
        return json.loads(answer)

    def do(self, kind, **data):
        """Gives the answer, which must be no refusal."""
        answer = self.send(kind, **data)
        assert "refused" not in answer, answer["refused"]
        return answer

    def refusal(self, kind, **data):
        """Gives the reason why the message is refused, as it must be."""
        return self.send(kind, **data)["refused"][0]["message"]

    def type(self, *lines):
        for line in lines:
            self.do("line", text=line)

    @property
    def lines(self):
        return [entry["line"] for entry in self.state["fight"]["log"]]

    @property
    def log(self):
        return "\n".join(line["text"] for entry in self.state["fight"]["log"] for line in entry["told"])

    def card(self, name):
        return next(each for each in self.state["fight"]["combatants"] if each["name"] == name)
