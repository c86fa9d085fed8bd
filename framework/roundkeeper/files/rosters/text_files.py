"""The text of a roster or of stat blocks, in whichever encoding a spreadsheet or an editor saved it."""

from __future__ import annotations

import re
from unicodedata import normalize

from roundkeeper.common import limits
from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.places import Place, Source
from roundkeeper.files.yaml.text import megabytes, source_of
from roundkeeper.model.findings import Findings

_ACCENTED_WORD = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")
# A few letters of an older encoding can be valid UTF-8 by chance. Then they hardly ever look like this.
_CLEARLY_UTF_8 = re.compile(r"[A-Za-z][À-ž]|[À-ž][A-Za-z]|[^\x00-\u07ff]|(?:[^\x00-\x7f][\x00-\x7f]*+){4}")
_LOST_LETTER = re.compile(r"\w{0,20}\ufffd\w{0,20}")


def refuse_a_large_file(data: bytes, name: str) -> None:
    if len(data) > limits.FILE_BYTES:
        raise RoundkeeperError(f"this file is past the limit of {megabytes(1)}; split it", Place(Source(name)))


def text_of(data: bytes, name: str, findings: Findings) -> str:
    import chardet

    refuse_a_large_file(data, name)
    encoding = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        problem = (
            "this file is not plain text; if it is a workbook, end its name in .xlsx, or else save it as CSV UTF-8"
        )
        raise RoundkeeperError(problem, Place(Source(name)))
    text = source_of(normalize("NFC", data.decode(encoding, "replace")).encode(), name)[0].text
    is_sure = _CLEARLY_UTF_8.search(text) if encoding == "utf-8" else re.match("(?i)utf-(8|16|32)", encoding)
    if word := _LOST_LETTER.search(text) or (None if is_sure else _ACCENTED_WORD.search(text)):
        doubt = (
            f"this file was read as {encoding}, which gives '{word[0]}'; if that is misspelt, save the file as UTF-8"
        )
        findings.add(Finding("warning", doubt, Place(Source(name))))
    return text
