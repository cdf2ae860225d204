"""A view as HTML, for a notebook. Styles are inline, since some notebooks drop any other."""

from html import escape
from unicodedata import bidirectional

from .types import Cell, View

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


def cell(content: Cell, layout: str, is_numbered: bool) -> str:
    background, colour = COLOURS.get(content["tone"], PAPER)
    is_round = layout == "discs" or content["tone"] == "yellow"
    style = [
        CELL,
        f"background:{background};color:{colour}",
        f"border-radius:{'50%' if is_round else '10%'}",
        f"border:{'3px double #26221c' if content.get('winning') else '1px solid #ded5c4'}",
    ]
    text = content["text"] or ("_" if layout == "blanks" else "")
    if is_numbered and not text:
        text = content.get("input", "")
        style.append("color:#6b6255;font-weight:normal")
    return f'<span style="{";".join(style)}">{escape(text)}</span>'


def label(text: str) -> str:
    return f'<span style="{CELL}">{escape(text)}</span>'


def draw(view: View) -> str:
    screen = view["screen"]
    layout, names = screen["layout"], screen.get("row_labels", [])
    is_numbered = layout == "grid" and not names
    rows = [[cell(it, layout, is_numbered) for it in row] for row in screen["rows"]]
    for row, name in zip(rows, names):
        row.insert(0, label(name))
    if columns := screen.get("column_labels"):
        rows.insert(0, [label(it) for it in ([""] if names else []) + columns])
    backwards = sum(
        bidirectional(key["text"][0]) in ("R", "AL") for key in screen["keys"]
    )
    direction = "rtl" if backwards * 2 > len(screen["keys"]) else "ltr"
    opening = f'<div dir="{direction}" style="display:flex;gap:3px;width:fit-content">'
    board = "".join(f"{opening}{''.join(row)}</div>" for row in rows)
    notes = [view["headline"], screen.get("caption")]
    if screen["misses"]:
        notes.append(f"Misses: {' '.join(screen['misses'])}.")
    if screen["chances"] is not None:
        notes.append(f"Chances left: {screen['chances']}.")
    caption = escape(" ".join(filter(None, notes)))
    return f'<div style="display:grid;gap:3px;font-weight:bold">{board}</div><p>{caption}</p>'
