"""Plain data as YAML that our own reader gives back unchanged."""

from __future__ import annotations

import json
import re
from functools import lru_cache
from typing import Any

import yaml

from roundkeeper.files.yaml.reader import ODD_SPACES, Unquoted
from roundkeeper.model.located import plain

_SAFE_UNQUOTED = re.compile(r"[^\W\d][\w .+/-]*|\d+[dD][\w+-]*")
_A_NUMBER_OR_A_WORD = re.compile(r"[-+.]?\w[\w.]*")
_NO_FOLDING = 10**9
_LONGEST_SIMPLE_KEY = 100


class _Dumper(yaml.CSafeDumper):
    """A YAML writer that uses no anchors."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    """PyYAML would leave `09` and curly quotes bare, and the reader would then take them as meant by a person."""
    if type(text) is Unquoted and _A_NUMBER_OR_A_WORD.fullmatch(text):
        # Only its schema knows whether `010` is a name or ten, so it stays as it was written.
        return dumper.represent_scalar(dumper.resolve(yaml.ScalarNode, text, (True, False)), str(text))
    # A file's name that is not UTF-8 has characters that no file can hold.
    text = text.encode(errors="replace").decode()
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, None if _SAFE_UNQUOTED.fullmatch(text) else '"')


def _float(dumper: Any, number: float) -> Any:
    """The reader takes YAML's `.inf` for text, and a number that is too large for infinity."""
    node = dumper.represent_float(number)
    node.value = node.value.replace(".inf", "1.0e+999")
    return node


_Dumper.add_representer(float, _float)
_Dumper.add_representer(str, _text)
_Dumper.add_multi_representer(str, _text)


def as_yaml(data: Any) -> str:
    return _dumped(data, None, 116)


def as_line(data: Any) -> str:
    """On one line, as it may stand in a list. PyYAML is too slow for a long history, so it gets only the unusual."""
    if isinstance(data, str):
        return _text_as_line(data)
    if type(data) is int:
        return str(data)
    if data is None:
        return "null"
    if type(data) is bool:
        return "true" if data else "false"
    if isinstance(data, list | tuple):
        return f"[{', '.join(map(as_line, data))}]"
    if isinstance(data, dict) and all(map(_is_a_simple_key, data)):
        return "{" + ", ".join([f"{as_line(key)}: {as_line(value)}" for key, value in data.items()]) + "}"
    return _dumped_line(data)


@lru_cache(maxsize=4096)
def _is_a_simple_key(key: object) -> bool:
    """YAML marks an empty key, a long one and one of several lines with `?`."""
    return isinstance(key, str) and key.isprintable() and 0 < len(key.encode()) <= _LONGEST_SIMPLE_KEY


def _dumped_line(data: Any) -> str:
    return _dumped([data], True, _NO_FOLDING).strip()[1:-1]


@lru_cache(maxsize=4096)
def _text_as_line(text: str) -> str:
    if text.isascii() and text.isprintable() and not _SAFE_UNQUOTED.fullmatch(text):
        return json.dumps(text)
    return _dumped_line(text)


def _dumped(data: Any, flow: bool | None, width: int) -> str:
    text: str = yaml.dump(
        plain(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=width
    )
    # The reader takes these for pasted spaces. They stand only between double quotes, where an escape holds.
    return ODD_SPACES.sub(lambda space: f"\\u{ord(space[0]):04x}", text)
