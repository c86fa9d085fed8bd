"""The manual as pages of the server, so that Help needs no internet."""

from __future__ import annotations

import re
from html import escape
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote, urlsplit

from fastapi.responses import FileResponse, HTMLResponse, Response
from markdown_it import MarkdownIt
from markdown_it.token import Token

from roundkeeper.files import catalog
from roundkeeper.web.access.guard import notice

# An installed package has the manual inside it, and a checkout has it at its top.
_PACKAGE = Path(__file__).parent.parent
_FOLDER = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parent.parent / "docs"
_FIRST = ("browser", "campaign", "workbench", "first-house-rule", "own-game", "cookbook", "table", "rosters", "design")
_LAST = ("commands", "plugins", "hooks", "api", "architecture", "performance")
_SHIPPED = re.compile(r"\.\./rulesets/(.+)\.yaml")


def manual_page(page: str = "", picture: str = "", rules: str = "") -> Response:
    """Each is looked up among the names that exist, and never made into a path."""
    pages = _pages()
    if file := {each.name: each for each in _FOLDER.glob("*.png")}.get(picture):
        return FileResponse(file)
    if file := catalog.shipped().get(rules):
        return _framed(rules, f"<h1>{escape(rules)}</h1><pre>{escape(file.read_text(encoding='utf-8'))}</pre>", "")
    if picture or rules or (page := page or _FIRST[0]) not in pages:
        return notice(404, "The manual has no such page", "Go back, and choose another.")
    return _framed(_title(pages[page]), _as_html(pages[page].read_text(encoding="utf-8")), page)


def _pages() -> dict[str, Path]:
    found = {each.stem: each for each in sorted(_FOLDER.glob("*.md"))}
    order = [*_FIRST, *(name for name in found if name not in _LAST), *_LAST]
    return {name: found[name] for name in order if name in found}


def _title(page: Path) -> str:
    with page.open(encoding="utf-8") as file:
        return file.readline().strip("# \r\n")


def _framed(title: str, body: str, current: str) -> Response:
    links = "".join(
        f'<a href="/manual?page={name}"{" aria-current=page" * (name == current)}>{escape(_title(file))}</a>'
        for name, file in _pages().items()
    )
    return HTMLResponse(
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{escape(title)} · Roundkeeper</title><link rel="icon" href="/assets/icon.svg">'
        '<link rel="stylesheet" href="/assets/base.css"><link rel="stylesheet" href="/assets/manual.css">'
        f'<body class="manual"><main>{body}</main><nav aria-label="The manual"><b>The manual</b>{links}</nav>'
    )


def _as_html(text: str) -> str:
    markdown = MarkdownIt("commonmark").enable("table")
    tokens = markdown.parse(text)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            # As GitHub makes them, since the pages' links are written for that.
            token.attrSet("id", re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-"))
        elif token.type == "table_open":
            token.attrSet("tabindex", "0")
        for inner in following.children or ():
            _point_here(inner)
    html: str = markdown.renderer.render(tokens, markdown.options, {})
    return html


def _point_here(token: Token) -> None:
    if token.type == "image":
        token.attrSet("src", f"/manual?picture={quote(str(token.attrGet('src')))}")
    elif token.type == "link_open" and (link := urlsplit(str(token.attrGet("href")))).path and not link.scheme:
        if shipped := _SHIPPED.fullmatch(link.path):
            token.attrSet("href", f"/manual?rules={shipped[1]}")
        elif link.path.removesuffix(".md") in _pages():
            token.attrSet("href", f"/manual?page={link.path.removesuffix('.md')}#{link.fragment}".removesuffix("#"))
        else:
            # Such as a file of the source, which is not shipped.
            del token.attrs["href"]
