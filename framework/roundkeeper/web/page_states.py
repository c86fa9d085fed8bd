"""The shapes of what each kind of page is sent."""

from typing import NotRequired, TypedDict

from roundkeeper.session import ActionOption, Menus, OpeningView, SheetSection, View
from roundkeeper.web.answers import ShownFinding
from roundkeeper.web.forms import Field
from roundkeeper.web.home.bin import Binned
from roundkeeper.web.home.folder import Listed
from roundkeeper.web.jobs.latest_job import JobState
from roundkeeper.web.table.odds import OddsState


class ActionForm(TypedDict):
    """The form for one verb."""

    label: str
    help: str
    target: str
    fields: list[Field]


class WeaponChoice(TypedDict):
    """A weapon to choose. An `area` weapon takes several targets."""

    name: str
    area: bool


class Belongings(TypedDict):
    """What a player may change on their own sheet: each thing of their gear with its amount, and their notes."""

    gear: list[tuple[str, int]] | None
    notes: str | None


class Actor(TypedDict):
    """Whoever a page acts for, with what they could do now and how many uses they have `left`."""

    name: str
    skills: list[str]
    own_actions: list[str]
    left: dict[str, int]
    weapons: list[WeaponChoice]
    options: dict[str, ActionOption]


class HealthBar(TypedDict):
    """The percentages of health that are left `now` and `after` what is pending. Health in words goes by `steps`."""

    text: str
    now: float
    after: float
    steps: NotRequired[int]


class FightPage(TypedDict):
    """What the GM's page and a phone both have.

    `earlier` says that the log goes further back. `asked` differs for each question, and an act must quote the `stamp`.
    `opening` has those who have yet to answer as the round opens.
    """

    fight: View
    health_bars: dict[str, HealthBar | None]
    question_text: str
    earlier: bool
    asked: int | None
    stamp: int
    opening: list[OpeningView]
    rules: list[dict[str, str]]


class Seats(TypedDict):
    """The players as the GM sees them: whether they may `act`, and which characters are taken or asked for."""

    act: bool
    seated: list[str]
    asked_for: list[str]
    lan: bool


class GmPage(FightPage):
    """The state of the GM's page. Those who are `away` have left the fight, and can return."""

    acting: Actor | None
    forms: dict[str, ActionForm]
    menus: Menus
    away: list[str]
    standing: dict[str, dict[str, str]]
    odds: OddsState
    warnings: list[ShownFinding]
    real_dice: list[str]
    real_dice_for_others: bool
    players: Seats


class Character(TypedDict):
    """A character that a player can pick."""

    name: str
    taken: bool


class PlayerPage(FightPage):
    """The state of a phone or a television. `absent` names its character while that is hidden or has left."""

    acting: Actor | None
    forms: dict[str, ActionForm]
    me: str | None
    asks_for: str | None
    absent: str | None
    characters: list[Character]
    sheet: list[SheetSection]
    belongings: Belongings | None
    may_act: bool
    may_cancel: bool
    standing: dict[str, dict[str, str]]
    optional_rules: list[str]
    real_dice: bool


class HomePage(TypedDict):
    """The state of the home page. `cut_at` is set if the folder has more files than are listed."""

    folder: str
    files: list[Listed]
    bin: list[Binned]
    cut_at: int | None
    shipped: list[Listed]
    bases: list[Listed]
    now: View | None


class WorkbenchPage(TypedDict, total=False):
    """The state of the workbench or the dice page. Its jobs are there once it has sent its first message."""

    file: str
    folder: str
    measure: JobState
    overview: JobState
    tune: JobState
    coach: JobState
    range: JobState
    examples: JobState
    degrees: JobState
    scratch: JobState
    dice: JobState
    ground: JobState


class EmptyPage(TypedDict):
    """The state of a page with no fight to show, perhaps because its link has `expired`."""

    expired: NotRequired[bool]
