"""What a page is told about a message that it sent."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable
from typing import Any, NotRequired, TypeAlias, TypedDict

from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
from roundkeeper.common.names import keys_as_words
from roundkeeper.engine.log.text import narrate
from roundkeeper.session import Reply

Answer: TypeAlias = dict[str, Any]

_MOST_FINDINGS = 50
_OUR_FAULT = "something went wrong in Roundkeeper itself; the window where it was started has the details"


class ShownFinding(TypedDict):
    """A refusal or a finding for a page. In the workbench's own file it has a `column`, and the `keys` down to it."""

    severity: str
    message: str
    where: str | None
    file: str | None
    line: int | None
    excerpt: str
    # Whether it refuses a total that the GM can have all the same.
    may_insist: NotRequired[bool]
    column: NotRequired[int | None]
    keys: NotRequired[list[Any]]


def findings_shown(findings: Iterable[Finding]) -> list[ShownFinding]:
    return [
        {
            "severity": finding.severity,
            "message": finding.message if finding.file else keys_as_words(finding.message),
            "where": finding.file and ", line ".join(map(str, filter(None, (finding.file, finding.line)))),
            "file": finding.file,
            "line": finding.line,
            "excerpt": finding.place.excerpt() if finding.place else "",
        }
        for finding in list(findings)[:_MOST_FINDINGS]
    ]


def refusal(error: RoundkeeperError) -> Answer:
    return {"refused": findings_shown(error.findings)}


def answered(work: Callable[[], Answer]) -> Answer:
    """Whatever goes wrong becomes a refusal, so that no traceback reaches a page."""
    try:
        return work()
    except RoundkeeperError as error:
        return refusal(error)
    except OSError as error:
        return refusal(Refused(f"a file could not be used: {error.strerror}"))
    except Exception:
        logging.getLogger("roundkeeper").exception("A page's request could not be dealt with")
        return refusal(Refused(_OUR_FAULT))


def remarks(reply: Reply) -> Answer:
    """The reply, less what the log shows anyway."""
    logged = set(narrate(reply.events))
    return {"said": [line._asdict() for line in reply.lines if line not in logged]}
