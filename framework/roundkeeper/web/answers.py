"""What a page is told about a message that it sent."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.engine.log.text import narrate
from roundkeeper.session.replies import Reply

Answer: TypeAlias = dict[str, Any]

_MOST_FINDINGS = 50


def findings_shown(findings: Iterable[Finding]) -> list[dict[str, Any]]:
    return [
        {
            "severity": finding.severity,
            "message": finding.message,
            "where": finding.file and ", line ".join(map(str, filter(None, (finding.file, finding.line)))),
            "excerpt": finding.place.excerpt() if finding.place else "",
        }
        for finding in list(findings)[:_MOST_FINDINGS]
    ]


def refusal(error: RoundkeeperError) -> Answer:
    return {"refused": findings_shown(error.findings)}


def remarks(reply: Reply) -> Answer:
    """The reply, less what the log shows anyway."""
    logged = set(narrate(reply.events))
    return {"said": [line._asdict() for line in reply.lines if line not in logged]}
