"""The shapes of the plain data that a session gives a screen. docs/api.md says what each key means."""

from typing import Any, NotRequired, TypedDict


class LineView(TypedDict):
    """One line of the log or of a reply."""

    tone: str
    depth: int
    text: str


class LogEntry(TypedDict):
    """What the log told of one line of the history. Only the GM gets its `number` and the `line` itself."""

    told: list[LineView]
    number: NotRequired[int]
    line: NotRequired[str]


class KnownCombatant(TypedDict):
    """What anyone who can see a combatant knows of it. The players get these keys for their foes too."""

    name: str
    side: str
    status: str
    standing: bool
    zone: str | None
    hazard: bool
    health: str
    health_steps: list[int] | None
    surprised: bool
    acted: bool
    conditions: dict[str, int | None]


class CombatantView(KnownCombatant, total=False):
    """One combatant. The players get these further keys only for their own sides."""

    role: str
    pending: int
    hidden: bool
    counters: dict[str, int]
    uses: dict[str, dict[str, int]]
    columns: dict[str, Any]
    sheet: dict[str, Any]


class QuestionView(TypedDict):
    """The question that is open."""

    who: str | None
    text: str
    options: list[str]
    dice: str | None
    # Only at a table with preferences. `back` is whose answer could be taken back.
    details: NotRequired[list[str]]
    rules: NotRequired[list[tuple[str, str]]]
    choice: NotRequired[str | None]
    follows_dice: NotRequired[bool]
    back: NotRequired[str | None]


class AdventureView(TypedDict):
    """Where the fight stands in its adventure."""

    name: str
    fight: int
    fights: int
    next: str | None
    steps: list[str]


class GoalView(TypedDict):
    """One side's goal, and whether it has been won or lost."""

    side: str
    text: str
    result: str | None
    secret: bool


class WaveView(TypedDict):
    """A wave as the GM sees it: those who will join one side at one time."""

    side: str
    names: list[str]
    when: str


class SaveView(TypedDict):
    """The file that the game is saved in."""

    path: str
    up_to_date: bool


class View(TypedDict):
    """The fight as one viewer may know it. The keys that are not required are for the GM alone."""

    name: str
    rules: str
    round: int
    in_round: bool
    next: str | None
    winner: str | None
    over: bool
    why: str | None
    goals: list[GoalView]
    situation: str
    order: list[str]
    zones: list[dict[str, Any]]
    combatants: list[CombatantView]
    question: QuestionView | None
    log: list[LogEntry]
    adventure: NotRequired[AdventureView | None]
    waves: NotRequired[list[WaveView]]
    redo: NotRequired[list[str]]
    save: NotRequired[SaveView | None]


class Reach(TypedDict):
    """Whom one weapon or action reaches, who is too far and by how many zones, and whom its blast would catch."""

    range: int | str
    blast: bool
    targets: list[str]
    too_far: dict[str, int]
    catches: dict[str, list[str]]


class ActionOption(TypedDict):
    """One action as a combatant could take it now. The last four keys come only with a map of zones."""

    description: str
    fields: dict[str, Any]
    required: list[str]
    target: str
    targets: list[str]
    weapons: list[str]
    refused: str | None
    # For `attack`, in the middle of an action of several attacks: how many remain.
    attacks_left: NotRequired[int]
    reach: NotRequired[dict[str, Reach]]
    zones: NotRequired[list[str]]
    too_far: NotRequired[dict[str, int]]
    barred: NotRequired[dict[str, str]]


class OpeningView(TypedDict):
    """One who has yet to answer the round's opening question. Players get `answers` only for their own sides."""

    name: str
    question: str
    answers: list[tuple[str, str]]


class OfferedRule(TypedDict):
    """An optional rule that can be settled before going, with its cost and effect in `words`."""

    name: str
    words: str
    taken: bool


class ChanceToHit(TypedDict):
    """How likely an attack is to hit one of its targets."""

    target: str
    percent: int


class Preview(TypedDict):
    """What a step would roll, with each of its terms in words. Only the GM gets the `chances`."""

    dice: str | None
    terms: list[str]
    rules: list[OfferedRule]
    chances: list[ChanceToHit]
