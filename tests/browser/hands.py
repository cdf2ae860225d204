"""Liar's Dice in browsers: python tests/browser/hands.py LIARS-DICE

Each page, stream and reply has its own player's dice and nobody else's.
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

from chromium import chromium
from server import Server
from visitor import Visitor

ROWS = """[...document.querySelectorAll('.grid button')]
    .map(cell => cell.textContent.trim()).join('').match(/.{1,5}/g)"""


def shows(visitor: Visitor, hands: list[bool]) -> None:
    """Waits until just these of the hands, of five dice each, are face up."""

    def seen() -> list[bool]:
        rows = visitor.evaluate(ROWS)
        assert isinstance(rows, list)
        return [row != "?????" for row in rows]

    visitor.until(lambda: seen() == hands)


def invite(host: Visitor) -> str:
    host.open("/play/liars-dice")
    host.click('[name="players"][value="3"]')
    host.click('[name="mode"][value="friend"]')
    host.click(".primary")
    return str(host.find("#link").get_property("value"))


def resign_in_turn(first: Visitor, second: Visitor) -> None:
    for visitor in (first, second):
        visitor.browser.refresh()
        visitor.click(".confirm summary")
        visitor.click('[value="resign"]')
        first.sees(".players", "out")


def by_link(server: Server, ann: Visitor, bob: Visitor, cy: Visitor) -> None:
    for visitor, name in [(ann, "Ann"), (bob, "Bob"), (cy, "Cy")]:
        visitor.sign_up(name)
    link = invite(ann)
    for visitor in (bob, cy):
        visitor.browser.get(link)
        shows(visitor, [False, False, False])
        visitor.take_seat()
    ann.sees(".players", "Cy")
    ann.choose("1x3")
    bob.sees("#headline", "Bob (B) to move.")
    bob.type("2x5\n")
    for place, visitor in enumerate((ann, bob, cy)):
        visitor.sees("#table", "B bids 2x5.")
        shows(visitor, [place == own for own in range(3)])
    cy.inspect("liars-dice")
    server.restart()
    resign_in_turn(bob, ann)
    cy.sees("#headline", "Cy (C) won")
    results = "SELECT group_concat(email || ' ' || outcome, ', ') FROM (SELECT * FROM results ORDER BY email)"
    expected = "ann@example.org lost, bob@example.org lost, cy@example.org won"
    cy.until(lambda: server.sql(results) == (expected,))


def without_the_third(server: Server, ann: Visitor, bob: Visitor, cy: Visitor) -> None:
    """A seat that was never taken beats nobody, and is not there to be taken afterwards."""
    link = invite(ann)
    bob.browser.get(link)
    bob.take_seat()
    resign_in_turn(bob, ann)
    ann.sees("#headline", "resigned")
    cy.browser.get(link)
    assert (cy.count("#join"), server.sql("SELECT count(*) FROM results")) == (0, (3,))


def on_one_screen(ann: Visitor) -> None:
    ann.start("liars-dice", "screen")
    shows(ann, [False, False])
    ann.click("#look")
    shows(ann, [True, False])
    ann.choose("1x1")
    shows(ann, [False, False])
    ann.inspect("liars-dice-covered")
    ann.click("#look")
    shows(ann, [False, True])
    ann.browser.refresh()
    shows(ann, [False, False])


def through_the_api(server: Server) -> None:
    def ask(path: str, token: str = "", body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"{server.url}/api/{path}", data, headers)) as reply:
            lines = (line.removeprefix(b"data:") for line in reply if b"{" in line)
            return json.loads(next(lines))

    def hands(reply: Any) -> list[bool]:
        return [row[0]["text"] != "?" for row in reply["view"]["screen"]["rows"]]

    match = ask("matches", body={"game": "liars-dice", "players": ["A", "B", "C"]})
    assert hands(match) == [False] * 3
    path = f"matches/{match['id']}"
    for place, token in enumerate([*match["tokens"], ""]):
        own = [place == seat for seat in range(3)]
        assert hands(ask(path, token)) == hands(ask(f"{path}/events", token)) == own
        assert bool(ask(f"{path}/moves", token)["moves"]) == (place == 0)


def main(binary: str) -> None:
    shots = Path(os.environ["SCREENSHOTS"]) if "SCREENSHOTS" in os.environ else None
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as one,
        chromium() as two,
        chromium() as three,
    ):
        server = Server(binary, folder)
        server.start()
        try:
            ann, bob, cy = (Visitor(browser, shots) for browser in (one, two, three))
            for visitor in (ann, bob, cy):
                visitor.arrive(server.url)
            through_the_api(server)
            on_one_screen(ann)
            by_link(server, ann, bob, cy)
            without_the_third(server, ann, bob, cy)
        finally:
            server.kill()
    print("Each player sees their own hand.")


if __name__ == "__main__":
    main(*sys.argv[1:])
