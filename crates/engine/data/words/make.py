#!/usr/bin/env python3
"""Write the bundled word lists, next to this script, from Debian's `scowl` package."""

import re
import shutil
import textwrap
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")

# Guesses that players expect and SCOWL's level 80 lacks.
EXTRA_GUESSES = {"admin", "cyber", "intro", "morph", "salet", "soare", "roate", "tarse"}
# A secret that is withdrawn leaves its place to one that sorts there, so that no seed moves.
STAND_INS = {"whore": "whorl"}
# A guess's rarity is the number of these levels that lack it.
USAGE_LEVELS = (35, 40, 50, 60, 70)


def without_accents(word: str) -> str:
    """Return the word as it is typed on a plain keyboard."""
    parts = unicodedata.normalize("NFD", word)
    return "".join(part for part in parts if not unicodedata.combining(part))


def scowl(
    level: int, spellings: tuple[str, ...] = ("*",), *, folded: bool = False
) -> set[str]:
    """Return SCOWL's a-z words up to `level`; a lower level is more common.

    If `folded`, those with accents are among them, without the accents.
    """
    files = [
        file
        for spelling in spellings
        for file in SCOWL.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= level
    ]
    if not files:
        raise SystemExit(f"no word lists in {SCOWL}: install Debian's scowl package")
    text = " ".join(file.read_text(encoding="utf-8") for file in files)
    words = (without_accents(text) if folded else text).split()
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def stems(word: str, ending: str) -> set[str]:
    """Return what `word` could be without `ending`: walk, bake, stop or try for -ed."""
    if not word.endswith(ending):
        return set()
    stem = word.removesuffix(ending)
    if ending == "s":
        return set() if stem.endswith("s") else {stem}
    found = {stem, stem + "e"}
    if stem.endswith("i"):
        found.add(stem[:-1] + "y")
    if stem.endswith("v") and ending == "es":
        found |= {stem[:-1] + "f", stem[:-1] + "fe"}
    if stem[-2:-1] == stem[-1:]:
        found.add(stem[:-1])
    return found


def base_words(words: set[str], endings: tuple[str, ...], known: set[str]) -> set[str]:
    """Return the `words` that are not a `known` word with one of the `endings`."""
    return {
        word
        for word in words
        if not any(stems(word, ending) & known for ending in endings)
    }


def write(name: str, words: set[str]) -> None:
    """Write `words` sorted, a word a line."""
    text = "".join(f"{word}\n" for word in sorted(words))
    (HERE / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{name}: {len(words)} words")


def write_usage(name: str, guesses: set[str], denied: set[str]) -> None:
    """Write a sign for each of the sorted `guesses`, which says how common it is."""
    known = scowl(80)
    plain = base_words(guesses, ("s", "es", "ed"), known)
    usual = ("english", "american", "british")
    levels = [scowl(level, usual, folded=True) - denied for level in USAGE_LEVELS]

    def sign(word: str) -> str:
        rarity = sum(word not in level for level in levels)
        return chr(ord("0" if word in plain else "a") + rarity)

    text = textwrap.fill("".join(map(sign, sorted(guesses))), 100) + "\n"
    (HERE / name).write_text(text, encoding="utf-8", newline="\n")


def read(name: str) -> set[str]:
    """Return the words of a deny list."""
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return {line for line in lines if not line.startswith("#")}


def main() -> None:
    """Write the lists and SCOWL's copyright file."""
    denied = read("deny.txt")
    american = ("english", "american")
    known = scowl(50, american)

    guesses = {word for word in scowl(80) if len(word) == 5} | EXTRA_GUESSES
    answers = base_words(scowl(35, american) & guesses, ("s", "es", "ed"), known)
    hangman = {word for word in scowl(20, american) if 4 <= len(word) <= 12}
    hangman = base_words(hangman, ("s", "es", "ed", "ing", "ly", "est"), known)

    typed = scowl(80, folded=True)
    guesses |= {word for word in typed if len(word) == 5}
    write("wordle-guesses.txt", guesses)
    write_usage("wordle-5.usage", guesses, denied)
    write("wordle-answers.txt", {STAND_INS.get(it, it) for it in answers} - denied)
    write("hangman.txt", hangman - denied)

    denied |= read("deny-other-lengths.txt")
    comparatives = {word[:-3] + "er" for word in known if word.endswith("est")}
    for length in (4, 6, 7):
        guesses = {word for word in typed if len(word) == length}
        common = scowl(35, american) & guesses
        answers = base_words(common, ("s", "es", "ed", "ing", "est"), known)
        write(f"wordle-{length}-guesses.txt", guesses)
        write_usage(f"wordle-{length}.usage", guesses, denied)
        write(f"wordle-{length}-answers.txt", answers - comparatives - denied)
    shutil.copyfile(COPYRIGHT, HERE / "SCOWL-COPYRIGHT")


if __name__ == "__main__":
    main()
