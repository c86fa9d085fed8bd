"""Plain data as YAML that our own reader gives back unchanged."""

from __future__ import annotations

import re
from typing import Any

import yaml

from roundkeeper.model.located import plain

_SAFE_UNQUOTED = re.compile(r"[^\W\d][\w .+/-]*|\d+[dD][\w+-]*")
_NO_FOLDING = 10**9


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    """PyYAML would leave `09` and curly quotes bare, and the reader would then take them as meant by a person."""
    # A file's name that is not UTF-8 has characters that no file can hold.
    text = text.encode(errors="replace").decode()
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, None if _SAFE_UNQUOTED.fullmatch(text) else '"')


_Dumper.add_representer(str, _text)
_Dumper.add_multi_representer(str, _text)


def as_yaml(data: Any) -> str:
    return _dumped(data, None, 116)


def as_line(data: Any) -> str:
    """On one line, as it may stand in a list."""
    return _dumped([data], True, _NO_FOLDING).strip()[1:-1]


def _dumped(data: Any, flow: bool | None, width: int) -> str:
    return yaml.dump(
        plain(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=width
    )
