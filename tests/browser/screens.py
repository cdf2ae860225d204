"""Small screens."""

import time

from chromium import DESKTOP, overflows
from server import Server
from visitor import Visitor

SIZES = [(320, 480), (320, 568), (360, 640), (568, 320), (667, 375), (844, 390)]
PHRASE = "the quick brown fox jumps over the lazy dog"


def _fits_everywhere(visitor: Visitor, name: str) -> None:
    for width, height in SIZES:
        visitor.resize((width, height))
        visitor.photograph(f"{name}-{width}x{height}")
        lowest = visitor.evaluate(
            "Math.max(...[...document.querySelectorAll('#headline, .board:not(.tiles), .guesses, [data-keys]')]"
            ".map((part) => part.getBoundingClientRect().bottom + scrollY))"
        )
        assert isinstance(lowest, int | float)
        assert lowest <= height, f"{name} reaches {lowest} px at {width} by {height}"
        assert not overflows(visitor.browser), f"{name} is wider than {width} px"
    visitor.resize(DESKTOP)


def board_and_keys_are_in_view_together(_: Server, ann: Visitor, __: Visitor) -> None:
    for game, mode, keys in [
        ("tic-tac-toe", "computer", "5"),
        ("connect-four", "computer", "4"),
        ("wordle", "daily", "zzzzz\n"),
        ("hangman", "daily", "ezq"),
    ]:
        ann.start(game, mode, name="Maximilianus")
        ann.type(keys)
        ann.until(lambda: ann.count(".b, .refusal, #misses b"))
        _fits_everywhere(ann, game)


def the_latest_guess_stays_in_view(_: Server, ann: Visitor, __: Visitor) -> None:
    ann.open("/play/wordle")
    ann.click(".house-rules summary")
    ann.fill(chances="20\n")
    ann.find("#draft")
    ann.type("aahed\n" * 11)
    ann.sees("#chances", "9")
    _fits_everywhere(ann, "wordle-twelfth")
    for size in SIZES:
        ann.resize(size)
        assert ann.evaluate(
            "[draft, draft.previousSibling].every((row) => {"
            "const box = row.getBoundingClientRect();"
            "return row.contains(document.elementFromPoint(box.x + 9, box.bottom - 9)) })"
        ), f"a row is out of view at {size}"


def a_review_fits_a_phone(_: Server, ann: Visitor, __: Visitor) -> None:
    for game, moves in [("connect-four", "1212121"), ("wordle", "salet\n" * 6)]:
        if game == "wordle":
            ann.start(game, "random")
        else:
            ann.start(game, "screen", name="Maximilianus", other="Anna Lena")
        ann.type(moves)
        ann.click("#review")
        for width in (320, 390):
            ann.find(".review")
            ann.resize((width, 640))
            ann.photograph(f"review-{game}-{width}")
            sheet = ann.find(".review").rect
            for cell in ann.browser.find_elements("css selector", ".review bdi"):
                assert cell.rect["x"] + cell.rect["width"] < sheet["x"] + sheet["width"]
                if cell.text in ("Maximilianus", "Anna Lena"):
                    assert cell.rect["height"] < 25, f"{cell.text} breaks at {width} px"
        ann.resize(DESKTOP)


def a_tap_on_a_small_cell_can_be_corrected(
    _: Server, ann: Visitor, __: Visitor
) -> None:
    ann.open("/play/tic-tac-toe")
    ann.click('[name="mode"][value="screen"]')
    ann.click(".house-rules summary")
    ann.fill(width="15", height="15", line="5\n")
    ann.find(".grid")
    ann.loaded()
    ann.resize((390, 844))
    ann.tap('.grid [value="112"]')
    ann.sees("#notice", "g8")
    ann.tap('.grid [value="113"]')
    ann.has('[value="113"][data-aimed]', 1)
    ann.photograph("gomoku-aimed")
    time.sleep(0.5)
    assert not ann.count(".grid .a")
    ann.tap('.grid [value="113"]')
    ann.has('[aria-label="h8: X"]', 1)
    ann.tap('.grid [value="1"]')
    ann.tap(".entry button")
    ann.has(".grid .b", 1)
    assert not ann.find("#guess").get_property("value")

    ann.start("tic-tac-toe", "screen")
    ann.tap('.grid [value="5"]')
    ann.has(".grid .a", 1)


def a_phrase_wraps_between_its_words(_: Server, ann: Visitor, bob: Visitor) -> None:
    for phrase in (PHRASE, "an incomprehensible word"):
        ann.start("hangman", "challenge", secret=phrase)
        bob.join(ann)
        _fits_everywhere(bob, f"phrase-{len(phrase)}")
        for size in SIZES:
            bob.resize(size)
            blanks = bob.browser.find_elements("css selector", ".blanks i:not(.p)")
            lines = iter(blank.rect["y"] for blank in blanks)
            for word in phrase.split():
                assert len({next(lines) for _ in word}) == 1, (
                    f"{word} is broken at {size}"
                )
