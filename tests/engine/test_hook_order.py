"""The order of hooks and of plugins, wrappers, and direct calls against pluggy's own."""

import itertools
from dataclasses import replace

import pytest

from roundkeeper import RoundkeeperError, hookimpl, load_encounter
from roundkeeper.engine.encounter import setup_of
from roundkeeper.engine.hooks.manager import SPECS, Hooks, Plugin
from roundkeeper.testing import duel, strike

FIGHTER = {"body": 5, "weapons": ["Mace"]}


def plugin(name, **hooks):
    return type(name, (), {hook: staticmethod(function) for hook, function in hooks.items()})()


def recording(calls, label, answer=None, **options):
    return hookimpl(**options)(lambda: calls.append(label) or answer)


def test_a_round_calls_its_hooks_in_the_documented_order():
    calls = []
    unlisted = ("before_roll", "after_roll", "health", "untrained_skill", "next_turn", "defers_effects")
    unlisted += ("visible_health", "needs_skill")
    spy = plugin("Spy", **{hook: recording(calls, hook) for hook in SPECS if hook not in unlisted})
    fight = duel("fast-r", plugins=[spy], Ayla=FIGHTER, Orc=FIGHTER)
    assert calls == ["declare", "read_ruleset", "read_sheet", "read_sheet"]
    calls.clear()
    strike(fight, "Ayla", "Orc", attack=20, defense=1, damage=[3, 4])
    fight.do("end_round")
    assert calls == [
        *("actions_in_a_turn", "actions_in_a_turn", "round_start", "round_start", "turn_order"),
        *("initiative", "initiative", "check_turn", "action", "turn_start", "targeted", "attack_is_rolled"),
        *("attack_roll", "defense", "attack_hits"),
        *("attack_result", "word_result", "damage_roll", "armor", "damage_taken", "after_attack", "turn_end"),
        *("round_end", "round_end", "land", "after_damage", "defeated", "goes_down"),
    ]


def test_the_game_comes_first_then_plugins_in_order_then_house_rules():
    first = plugin("First", attack_roll=hookimpl(lambda tally: tally.add(1, "first")))
    second = plugin("Second", attack_roll=hookimpl(lambda tally: tally.add(1, "second")))
    rules = {"extends": "fast-r", "house_rules": {"Ours": {"when": "attack_roll", "then": {"add": 1}}}}
    fight = duel(rules, plugins=[first, second], Ayla=FIGHTER, Orc=FIGHTER)
    [attacked] = [event for event in fight.do("attack", by="Ayla", target="Orc") if event.type == "attacked"]
    assert [term.source for term in attacked.attack.terms][1:] == ["first", "second", "Ours"]


def test_the_last_plugin_to_answer_a_first_result_hook_decides():
    calls = []
    answers = {"Early": True, "Middle": False, "Late": None}
    plugins = [plugin(name, attack_hits=recording(calls, name, answer)) for name, answer in answers.items()]
    fight = duel("fast-r", plugins=plugins, Ayla=FIGHTER, Orc=FIGHTER)
    assert not strike(fight, "Ayla", "Orc", attack=20, defense=1).hit
    assert calls == ["Late", "Middle"]


def test_a_wrapper_runs_around_the_game_and_the_house_rules():
    seen = []

    @hookimpl(wrapper=True)
    def attack_roll(tally):
        seen.append(str(tally.dice))
        yield
        seen.append(str(tally.dice))

    rules = {"extends": "fast-r", "house_rules": {"Ours": {"when": "attack_roll", "then": {"add": 3}}}}
    strike(duel(rules, plugins=[plugin("Around", attack_roll=attack_roll)], Ayla=FIGHTER, Orc=FIGHTER), "Ayla", "Orc")
    assert seen == ["None", "1d20+3"]


def test_tryfirst_and_trylast_move_a_plugin():
    calls = []
    options = {"a": {"trylast": True}, "b": {}, "c": {"tryfirst": True}}
    plugins = [Plugin(name, plugin(name, rest=recording(calls, name, **options[name]))) for name in options]
    Hooks(plugins).rest(None, None, 1, False)
    assert calls == ["c", "b", "a"]


@pytest.mark.parametrize("hook", ["health", "status_columns", "round_start"])
def test_direct_calls_equal_pluggys_for_every_mix_of_plugins(hook):
    def takes_both(calls, name, answer):
        return lambda subject, fight: calls.append((name, fight, subject)) or answer

    def takes_one(calls, name, answer):
        return lambda subject: calls.append((name, subject)) or answer

    def has_a_default(calls, name, answer):
        return lambda fight, subject=None: calls.append((name, fight, subject)) or answer

    def outcome(mix, direct):
        calls, plugins = [], []
        for name, (make, answer, options) in zip("abc", mix, strict=False):
            plugins.append(Plugin(name, plugin(name, **{hook: hookimpl(**options)(make(calls, name, answer))})))
        result = getattr(Hooks(plugins, direct=direct), hook)("the fight", "the subject")
        # Nobody reads what a moment's hooks return.
        return calls, None if hook == "round_start" else result

    def saying(words):
        return (0, words) if hook == "health" else {"Heading": words} if words else {}

    kinds = [
        (takes_both, None, {}),
        (takes_both, saying(""), {"trylast": True}),
        (takes_one, saying("one"), {}),
        (takes_one, saying("eager"), {"tryfirst": True}),
        (has_a_default, saying("default"), {}),
    ]
    for mix in (*itertools.product(kinds, repeat=1), *itertools.permutations(kinds, 3)):
        assert outcome(mix, direct=True) == outcome(mix, direct=False)


@pytest.mark.parametrize(
    ("encounter", "rules"), [("encounters/ambush", ["fast-r/bleeding"]), ("encounters/cantina", ["d6-classic"])]
)
def test_whole_fights_go_the_same_way_through_pluggy(encounter, rules):
    loaded = load_encounter(encounter, rules=rules)

    def log(seed):
        fight = loaded.start(seed)
        fight.finish()
        return fight.log(explain=True)

    direct = [log(seed) for seed in range(3)]
    setup = setup_of(loaded)
    setup.rules = replace(setup.rules, hooks=Hooks(setup.rules.hooks.plugins, direct=False))
    assert [log(seed) for seed in range(3)] == direct


@pytest.mark.parametrize("hook", ["declare", "next_turn", "health", "plan_turn", "action", "defense", "land"])
@pytest.mark.parametrize("how_many", [1, 2, 3])
def test_any_choice_of_arguments_is_passed_as_pluggy_would(hook, how_many):
    names = SPECS[hook].__code__.co_varnames
    choices = [each for size in range(len(names) + 1) for each in itertools.combinations(names, size)]
    for wanted in (*choices, names[::-1]):
        seen = {True: [], False: []}
        for direct, calls in seen.items():
            function = eval(f"lambda {', '.join(wanted)}: calls.append(locals())", {"calls": calls})
            plugins = [Plugin(str(n), plugin("Spy", **{hook: hookimpl(function)})) for n in range(how_many)]
            getattr(Hooks(plugins, direct=direct), hook)(*names)
        assert seen[True] == seen[False] == [dict(zip(wanted, wanted, strict=True))] * how_many


def setting(number):
    def attack_roll(tally):
        yield
        tally.set(number, "Fixed")

    return plugin(f"Sets{number}", attack_roll=hookimpl(wrapper=True)(attack_roll))


def test_of_two_wrappers_the_last_plugins_set_wins():
    plugins = [setting(11), setting(22)]
    fight = duel("fast-r", plugins=plugins, Ayla=FIGHTER, Orc=FIGHTER)
    [attacked] = [event for event in fight.do("attack", by="Ayla", target="Orc") if event.type == "attacked"]
    assert attacked.attack.total == 22


def test_wrappers_both_start_and_finish_in_the_plugins_order():
    calls = []

    def around(name):
        def rest():
            calls.append(name)
            yield
            calls.append(name)

        return Plugin(name, plugin(name, rest=hookimpl(wrapper=True)(rest)))

    Hooks([around("a"), Plugin("b", plugin("b", rest=recording(calls, "b"))), around("c")]).rest(None, None, 1, False)
    assert calls == ["a", "c", "b", "a", "c"]


def returning(answer):
    def wrapper():
        yield
        return answer

    return hookimpl(wrapper=True)(wrapper)


@pytest.mark.parametrize("last", [True, False])
def test_of_two_wrappers_the_last_plugins_answer_wins(last):
    plugins = [plugin("First", attack_hits=returning(not last)), plugin("Last", attack_hits=returning(last))]
    assert strike(duel("fast-r", plugins=plugins, Ayla=FIGHTER, Orc=FIGHTER), "Ayla", "Orc").hit is last


@pytest.mark.parametrize(
    ("hook", "answer", "words"),
    [
        ("turn_order", ["Ayla"], "a list of combatants"),
        ("next_turn", "Ayla", "a combatant"),
        ("land", "asleep", "'unconscious'"),
        ("untrained_skill", "much", "a whole number"),
        ("plan_turn", None, "a list of answers"),
        ("plan_turn", [["attack"]], "steps such as"),
        ("plan_round", [5], "a list of Step"),
        ("declare", None, "a list of answers"),
    ],
)
def test_a_wrappers_answer_is_checked_like_any_other(hook, answer, words):
    with pytest.raises(RoundkeeperError, match=f"plugin 'Slip': .*'{hook}' must .*{words}") as caught:
        duel("fast-r", plugins=[plugin("Slip", **{hook: returning(answer)})], Ayla=FIGHTER, Orc=FIGHTER).finish()
    assert "def wrapper" in caught.value.place.line_text


def test_an_old_style_wrapper_is_told_what_to_write():
    @hookimpl(hookwrapper=True)
    def land():
        (yield).force_result("asleep")

    with pytest.raises(RoundkeeperError, match=r"plugin 'Slip': hook 'land': write @hookimpl\(wrapper=True\)"):
        duel("fast-r", plugins=[plugin("Slip", land=land)], Ayla=FIGHTER, Orc=FIGHTER).finish()


@pytest.mark.parametrize(("times", "words"), [(0, "must reach its `yield`"), (2, "only once")])
def test_a_wrapper_yields_exactly_once(times, words):
    @hookimpl(wrapper=True)
    def round_start():
        for _ in range(times):
            yield

    with pytest.raises(RoundkeeperError, match=f"plugin 'Slip': the wrapper of 'round_start' .*{words}"):
        duel("fast-r", plugins=[plugin("Slip", round_start=round_start)], Ayla=FIGHTER, Orc=FIGHTER).finish()


@pytest.mark.parametrize("direct", [True, False])
def test_a_wrapper_meets_an_exception_as_under_pluggy(direct):
    @hookimpl(wrapper=True)
    def health(subject=None):
        try:
            return (yield)
        except ZeroDivisionError:
            return 0, subject

    failing = Plugin("a", plugin("A", health=hookimpl(lambda: 1 / 0)))
    hooks = Hooks([failing, Plugin("b", plugin("B", health=health))], direct=direct)
    assert hooks.health("the fight", "the subject") == (0, "the subject")
