"""What only a browser keeps or loses: drafts, a half-typed name, and a message that cannot be sent."""

from support.bench import Bench
from support.servers import Server

PARTY = "ruleset: fast-r\nAyla: {role: pc, body: 20}\n"


def test_a_name_is_not_called_saved_while_it_is_typed_and_a_reload_keeps_it(server, gm):
    fight = "ruleset: fast-r\nsides: {us: party.yaml, foes: {Orc: {body: 9, tactics: {target: Ayla}}}}"
    (server.folder / "ford.yaml").write_text(fight)
    gm.open(server, "party.yaml", PARTY, fights=1).tab.get_by_label("Name", exact=True).fill("Wren")
    gm.shows("not saved yet", ".status")
    gm.reload()
    gm.shows("That also changed ford.yaml", ".notices")
    assert (server.folder / "party.yaml").read_text() == PARTY.replace("Ayla", "Wren")


def test_a_huge_paste_is_refused_and_saving_goes_on_afterwards(server, gm):
    gm.open(server, "party.yaml", PARTY, fights=1).write(PARTY + "# Zoë's notes\n" * 80_000)
    gm.shows("too long to send", ".notices")
    gm.press("Undo")
    gm.enter("Body", "21")
    assert "body: 21" in (server.folder / "party.yaml").read_text()


def test_a_draft_belongs_to_its_folder(tmp_path, serve, visit):
    first = serve()
    gm = visit(first.gm_link, kind=Bench).open(first, "e.yaml", PARTY)
    gm.write(draft := PARTY.replace("20", "many"))
    gm.tab.goto("about:blank")
    first.interrupt()
    (tmp_path / "other").mkdir()
    second = Server(tmp_path / "other", *first.arguments).start()
    try:
        gm.go(second.gm_link)
        assert gm.open(second, "e.yaml", other := PARTY.replace("Ayla", "Kes")).yaml == other
        gm.tab.goto("about:blank")
    finally:
        second.kill()
    gm.go(first.start().gm_link)
    assert gm.open(first, "e.yaml").yaml == draft
