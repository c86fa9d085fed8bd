"""The degrees of success: which one a roll comes to, and whether each can come up at all."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product, takewhile
from operator import itemgetter
from typing import NamedTuple

from roundkeeper.common import limits
from roundkeeper.common.code import Code, lines, under
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.arithmetic import compiled
from roundkeeper.dice.dice import Dice, dice_details, dice_of
from roundkeeper.dice.tree import Call, DiceTerm, Node, Number, SizeByFormula, names_dice, paths_in, walk
from roundkeeper.engine.data.declaration import HIT, MISS
from roundkeeper.gameblock.formulas import Setting, failing_at, is_word, parsed, roots_in, scope_for
from roundkeeper.houserules.formulas.compiler import compile_test
from roundkeeper.houserules.functions import of_arguments
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue

USUAL_TEST = "margin >= 0"
_WORDS_OF_FAILURE = frozenset((MISS, "fail", "failure", "fumble", "botch"))
_NUMBERS = ("total", "natural", "margin", "against")
# The most tests that are tried in the search for a degree that never comes up.
_MOST_TRIED = 2_000_000


def degrees_declared(block: FileValue) -> dict[str, bool]:
    """The name of each degree, and whether it is a success."""
    names = Names(dict.fromkeys([*(block.get("degrees") or [HIT]), *block.get("check_degrees", ())]))
    misses = Names(dict.fromkeys([MISS, *block.get("misses", ())]))
    return {
        MISS if fold(name) == MISS else name: name not in misses
        and (bool(block["misses"]) or _WORDS_OF_FAILURE.isdisjoint(fold(name).split("_")))
        for name in names
    }


class Degrees:
    """The degrees of attacks or of checks. `plain` is the first that is a success.

    `of` names the degree, given the fight, self, the attack, the tally, its margin and number, the skill and the bonus.
    """

    def __init__(
        self, vocabulary: Vocabulary, setting: Setting, table: FileValue, roll: Node, is_bare: bool, is_under: bool
    ) -> None:
        """A roll `is_bare` if nothing is ever added to its total."""
        declared, errors = Names(vocabulary.rules.degrees), table.findings.error_count
        written = {declared.spelling(name) or name: entry for name, entry in table.items()}
        written = written or {HIT: table.holding(USUAL_TEST)}
        if len(written) > limits.DEGREES:
            table.key().error(f"the limit is {limits.DEGREES} degrees for a roll; join some of these")
            written = {}
        branches, trees = [], {}
        for name, entry in written.items():
            if (tree := parsed(entry)) is None:
                continue
            title, trees[name] = f"the degree '{name}'", tree
            if names_dice(tree):
                entry.error("a degree looks at the dice that were thrown, and rolls none; put these in a house rule")
            elif not roots_in(tree):
                entry.error(f"a degree needs a test of the roll, such as `{name}: total >= 7 and total <= 9`")
            elif (scope := scope_for(vocabulary, setting, entry, tree, title)) and (test := compile_test(scope, entry)):
                branch = under(Code("if {}:", test.unrolled), Code("return {}", name))
                branches.append(failing_at(entry, title, branch))
        self.reads = frozenset(root for tree in trees.values() for root in roots_in(tree))
        self.plain = next((name for name in written if declared.get(name)), HIT)
        self.of: Callable[..., str] = of_arguments(
            ("fight", "me", "attack", "tally", "margin", "against", "skill", "bonus"),
            lines(*reversed(branches), Code("return {}", MISS)),
        )
        if table.findings.error_count > errors or (table and table.value.dropped):
            return
        if not any(declared.get(name) for name in written):
            table.key().error(f"none of these degrees is a success; add one, such as `{HIT}: {USUAL_TEST}`")
        elif self.reads == {"natural"} and HIT not in Names(written):
            table.key().warn(f"only the die counts here, whatever the number; put `{HIT}: {USUAL_TEST}` first")
        if (bad := [name for name, tree in trees.items() if _is_of_bad_rolls(tree, is_under)]) and declared[bad[-1]]:
            written[bad[-1]].key().warn(
                f"the worst rolls pass this test, and '{bad[-1]}' counts as a success; "
                "if it is a failure, list it under `misses`, and otherwise add `and margin >= 0`"
            )
        for name in filter(declared.get, written):
            _warn_if_misspelt(name, written)
        for name, tree in trees.items():
            if _keeps_one_die(roll) and (fact := _count_of_dice_in(tree)):
                written[name].key().warn(
                    f"`{fact}` looks only at dice that are kept, and this roll keeps one; to look at them all, count "
                    "successes in `roll`, as in (skill)d6cs>=4, and test `roll.highest_die` for the best of them"
                )
        names = list(trees)
        for at, hiding in _never_coming_up(tuple(trees.values()), _Rolls(roll, is_bare, is_under)):
            name = names[at]
            if hiding is None:
                why = "no roll of this game's dice passes its test; check its numbers against `roll`"
            else:
                why = (
                    f"whenever its test holds, so does a later one, such as that of '{names[hiding]}', and the last "
                    f"that holds names the result; put '{name}' after '{names[hiding]}', or turn one of them `off`"
                )
            written[name].key().error(f"the degree '{name}' can never come up: {why}")


def _warn_if_misspelt(name: str, written: dict[str, FileValue]) -> None:
    """It would be one more kind of success, and leave the degree that was meant as another layer has it."""
    sources = {other: entry.place and entry.place.source.name for other, entry in written.items()}
    earlier = [other for other in takewhile(name.__ne__, written) if sources[other] != sources[name]]
    if meant := Names(dict.fromkeys([HIT, *sorted(_WORDS_OF_FAILURE), *earlier])).similar(name):
        written[name].key().warn(f"'{name}' makes a new degree, which is a success; did you mean '{meant}'?")


def _is_of_bad_rolls(test: Node, is_under: bool) -> bool:
    match test:
        case Call("<" | "<=", (fact, Number())):
            return is_word(fact, "margin") or (not is_under and (is_word(fact, "total") or is_word(fact, "natural")))
        case Call("==", (fact, Number(1))):
            return not is_under and is_word(fact, "natural")
    return False


def _keeps_one_die(roll: Node) -> bool:
    dice = [each for each in walk(roll) if isinstance(each, DiceTerm | SizeByFormula)]
    modifiers = dice[0].modifiers if len(dice) == 1 and isinstance(dice[0], DiceTerm) else ()
    return any(each.kind in ("kh", "kl") and each.number == 1 for each in modifiers)


def _count_of_dice_in(test: Node) -> str | None:
    """The first fact in it that makes sense only for several dice."""
    words = (fold(word) for fact in paths_in(test) for word in fact.path[1:2])
    return next((word for word in words if word in ("showing", "matching_dice", "dice_thrown")), None)


class _Rolls(NamedTuple):
    """What is known of the rolls that a game makes, before there is any sheet."""

    tree: Node
    is_bare: bool
    is_under: bool

    def samples(self, landmarks: Sequence[int], read: set[str]) -> Iterator[tuple[int, int, int, int]]:
        """Results as `_NUMBERS`: those around the numbers in the tests first, and then all of a wide range.

        A number that is not `read` is not varied.
        """
        # A skill may be dice, and would then bring the first die.
        with_dice = (n for n in walk(self.tree) if isinstance(n, DiceTerm | SizeByFormula) or is_word(n, "skill"))
        first = next(with_dice, None)
        totals: Sequence[int] = list(dict.fromkeys([*landmarks, *range(101), *range(-20, 0), 1000]))
        naturals: Sequence[int] = landmarks
        is_one_die = False
        if isinstance(first, DiceTerm):
            naturals = [each for each in {*landmarks, first.low, first.top} if first.low <= each <= first.top]
        if self.is_bare and not roots_in(self.tree):
            # The library behind exact odds is slow to load, and only a game in YAML needs it here.
            from roundkeeper.dice.odds import odds

            with suppress(FormulaError):
                dice = dice_of(self.tree)
                possible = odds(dice).probabilities
                totals = [each for each in dict.fromkeys([*totals, min(possible), max(possible)]) if each in possible]
                is_one_die = isinstance(first, DiceTerm) and dice == Dice(f"1d{dice_details(dice).terms[0].sides}")
        totals, naturals = totals if read - {"margin"} else totals[:1], naturals if "natural" in read else [0]
        for margins in (landmarks, [*range(-30, 31), *range(-200, 201, 10), -5000, 5000]):
            for total, margin in product(totals, margins if read & {"margin", "against"} else [0]):
                against = total + margin if self.is_under else total - margin
                yield from ((total, each, margin, against) for each in ([total] if is_one_die else naturals))


@lru_cache(maxsize=256)
def _never_coming_up(tests: tuple[Node, ...], rolls: _Rolls) -> list[tuple[int, int | None]]:
    """The place of each such test, with that of a later one which hides it, if it ever holds.

    A test that reads more than the roll's numbers may hold or fail at any time, so it is never among them. Nor is
    any, if there are too many results to try.
    """
    plain = {
        at: compiled(test, lambda leaf: itemgetter(_NUMBERS.index(fold(leaf.path[0]))))  # type: ignore[union-attr]
        for at, test in enumerate(tests)
        if all(any(is_word(fact, word) for word in _NUMBERS) for fact in paths_in(test))
    }
    numbers = {int(each.value) for test in tests for each in walk(test) if isinstance(each, Number)}
    landmarks = sorted({sign * each + step for each in {0, *numbers} for sign in (1, -1) for step in (-1, 0, 1)})
    unseen: dict[int, int | None] = dict.fromkeys(plain)
    read = {fold(fact.path[0]) for at in plain for fact in paths_in(tests[at])}
    for count, sample in enumerate(rolls.samples(landmarks, read)):
        if count * len(plain) > _MOST_TRIED:
            return []
        with suppress(FormulaError):
            if holding := [at for at, test in plain.items() if test(sample)]:
                unseen.pop(holding[-1], None)
                unseen.update((at, holding[-1]) for at in holding if at in unseen)
        if not unseen:
            break
    return list(unseen.items())
