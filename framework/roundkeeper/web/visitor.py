"""Who is looking at a page, and what they send."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_origin, get_type_hints

from roundkeeper.common.errors import Refused

UNREADABLE = "the page sent something that cannot be read; reload it"

T = TypeVar("T")

LOG_PAGE = 30


@dataclass(eq=False)
class Visitor:
    """One open page. `stamp` changes whenever the fight that it shows does, and an act must quote the latest."""

    page: Literal["home", "table", "play", "bench", "dice"]
    # A player's browser, and the key that it came with.
    device: str = ""
    key: str = ""
    # Whether it came through the public address, and so needs the GM's yes for any seat.
    is_remote: bool = False
    # Whom the GM has picked to act, in place of whoever is next.
    actor: str | None = None
    log_length: int = LOG_PAGE
    stamp: int = 0
    seen: object = None

    def sees(self, fight: object) -> int:
        if fight != self.seen:
            self.seen, self.stamp = fight, self.stamp + 1
        return self.stamp

    def spend(self, stamp: object) -> None:
        """A stamp is good for one act."""
        if stamp != self.stamp:
            raise Refused("the fight moved on just before that, so nothing was done; look, and do it again if need be")
        self.stamp += 1


class Message:
    """What a page has sent. That can be anything, so each value is asked for by its type."""

    def __init__(self, data: object) -> None:
        self.data: Mapping[str, Any] = data if isinstance(data, dict) else {}

    def get(self, key: str, kind: type[T]) -> T:
        """One that is missing is empty."""
        value = self.data.get(key)
        if value is None:
            return kind()
        if not isinstance(value, kind):
            raise Refused(UNREADABLE)
        return value

    def texts(self, key: str) -> list[str]:
        return [str(each) for each in self.get(key, list)]

    def passed_to(self, handler: Callable[..., T], **given: Any) -> T:
        """Call it with this message's value for each parameter that is not `given`, as that parameter's type."""
        kinds = {key: kind for key, kind in get_type_hints(handler).items() if key not in ("return", *given)}
        return handler(**given, **{key: self._value(key, kind) for key, kind in kinds.items()})

    def _value(self, key: str, kind: Any) -> Any:
        if kind == list[str]:
            return self.texts(key)
        if kind == dict[str, str]:
            return {name: str(text) for name, text in self.get(key, dict).items()}
        return self if kind is Message else self.get(key, get_origin(kind) or kind)
