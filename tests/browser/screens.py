"""Small screens."""

from chromium import DESKTOP, overflows
from server import Server
from visitor import Visitor

SIZES = [(320, 480), (320, 568), (360, 640), (568, 320), (667, 375), (844, 390)]
PHRASE = "the quick brown fox jumps over lazy dogs"


def _fits_everywhere(visitor: Visitor, name: str) -> None:
    for width, height in SIZES:
        visitor.resize((width, height))
        visitor.photograph(f"{name}-{width}x{height}")
        lowest = visitor.evaluate(
            "Math.max(...[...document.querySelectorAll('#headline, .board, [data-keys]')]"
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
