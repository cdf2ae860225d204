"""A view as HTML, for a notebook. Styles are inline, since some notebooks drop any other."""

from html import escape
from typing import Any

# A background and a text colour for each tone.
COLOURS = {
    "first": ("#cc352c", "#fff"),
    "second": ("#f2c230", "#3d2e00"),
    "green": ("#357a45", "#fff"),
    "yellow": ("#f2c230", "#3d2e00"),
    "gray": ("#706d68", "#fff"),
}
PAPER = ("#fffdf8", "#26221c")
CELL = "display:grid;place-items:center;width:2em;height:2em;box-sizing:border-box"


def cell(content: dict[str, Any], layout: str) -> str:
    background, colour = COLOURS.get(content["tone"], PAPER)
    is_round = layout == "discs" or content["tone"] == "yellow"
    style = [
        CELL,
        f"background:{background};color:{colour}",
        f"border-radius:{'50%' if is_round else '10%'}",
        f"border:{'3px double #26221c' if content.get('winning') else '1px solid #ded5c4'}",
    ]
    text = content["text"] or ("_" if layout == "blanks" else "")
    return f'<span style="{";".join(style)}">{escape(text)}</span>'


def draw(view: dict[str, Any]) -> str:
    screen = view["screen"]
    labels = [
        f'<span style="{CELL}">{escape(it)}</span>'
        for it in screen.get("column_labels", [])
    ]
    rows = [
        labels,
        *([cell(it, screen["layout"]) for it in row] for row in screen["rows"]),
    ]
    board = "".join(
        f'<div style="display:flex;gap:3px">{"".join(it)}</div>' for it in rows if it
    )
    notes = [view["headline"], screen.get("caption")]
    if screen["misses"]:
        notes.append(f"Misses: {' '.join(screen['misses'])}.")
    if screen["chances"] is not None:
        notes.append(f"Chances left: {screen['chances']}.")
    caption = escape(" ".join(filter(None, notes)))
    return f'<div style="display:grid;gap:3px;font-weight:bold">{board}</div><p>{caption}</p>'
