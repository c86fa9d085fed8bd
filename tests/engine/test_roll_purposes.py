"""Hooks that say which rolls they are for."""

from types import SimpleNamespace

import pytest

from roundkeeper import Tally, for_rolls, hookimpl
from roundkeeper.engine.hooks.manager import Hooks, Plugin


def purposes_heard(mark, name):
    heard = set()
    hook = hookimpl(specname=name)(mark(lambda tally: heard.add(tally.purpose)))
    hooks = Hooks([Plugin("listener", type("Listener", (), {name: staticmethod(hook)})())])
    for purpose in ("attack", "damage_taken", "luck", "survival"):
        for call in filter(None, hooks.by_purpose.get(purpose, hooks.for_other_rolls)):
            call(None, None, None, Tally(purpose, SimpleNamespace()))
    return heard


@pytest.mark.parametrize("name", ["before_roll", "after_roll"])
@pytest.mark.parametrize(
    ("mark", "heard"),
    [
        (lambda hook: hook, {"attack", "damage_taken", "luck", "survival"}),
        (for_rolls("attack", "luck"), {"attack", "luck"}),
        (for_rolls(other_than="damage_taken"), {"attack", "luck", "survival"}),
        (for_rolls(other_than=["attack", "luck"]), {"damage_taken", "survival"}),
    ],
)
def test_a_hook_is_called_for_its_own_rolls(name, mark, heard):
    assert purposes_heard(mark, name) == heard


def test_forgetting_the_purposes_is_an_error():
    with pytest.raises(TypeError, match="takes the purposes of rolls"):
        for_rolls(lambda tally: None)
