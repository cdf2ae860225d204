#!/usr/bin/env python3
"""Write the table of languages, next to this script, from the CLDR data in ICU."""

import shutil
import unicodedata
from pathlib import Path
from string import ascii_lowercase

import icu  # type: ignore[import-not-found]

HERE = Path(__file__).parent
COPYRIGHT = Path("/usr/share/doc/libicu72/copyright")
TAGS = (
    "af am ar az be bg bn ca cs cy da de el en eo es et eu fa fi fr ga gl gu he hi hr "
    "hu hy id is it ja ka kk km kn ko lb lo lt lv mk ml mr ms mt my nb ne nl nn no pa "
    "pl pt ro ru si sk sl sq sr sr-Latn sv sw ta te th tr uk ur vi zh"
)
MOST_KEYS = 100
MAIN, AUXILIARY, INDEX = 0, 1, 2

# Where word games part from the order of a dictionary, and what CLDR does not say.
OWN_KEYS = {"de": "äöüß", "lb": "äëé", "ur": "ں"}
NO_KEYS = {"ar": "آ", "fa": "آ", "ru": "ё"}
# Letters that are typed as another, though the collation tells them apart.
SAME_KEY = {"ur": {"ي": "ی", "ى": "ی", "ك": "ک", "ه": "ہ", "ة": "ہ", "ۃ": "ہ"}}
CAPITAL_NOUNS = {"de", "lb"}


def name(letter: str) -> str:
    """Return a character's name in Unicode."""
    return unicodedata.name(letter, "")


def exemplars(locale: icu.Locale, kind: int) -> list[str]:
    """Return a set of CLDR's letters in lower case, without those of two characters."""
    found = icu.LocaleData(locale.getName()).getExemplarSet(0, kind)
    lowered = {str(icu.UnicodeString(it).toLower(locale)) for it in found}
    return sorted(it for it in lowered if len(it) == 1)


def jamo() -> dict[str, str]:
    """Return, for each part of a Korean syllable, the keys that type it."""
    vowels = {
        "WA": "O-A",
        "WAE": "O-AE",
        "OE": "O-I",
        "WEO": "U-EO",
        "WE": "U-E",
        "WI": "U-I",
        "YI": "EU-I",
    }
    spelt = {}
    for first, last in [
        (0x1100, 0x1112),
        (0x1161, 0x1175),
        (0x11A8, 0x11C2),
        (0x3131, 0x3163),
    ]:
        for letter in map(chr, range(first, last + 1)):
            sound = name(letter).split()[-1]
            parts = vowels.get(sound, sound).split("-")
            spelt[letter] = "".join(
                unicodedata.lookup(f"HANGUL LETTER {it}") for it in parts
            )
    return spelt


def alphabet(tag: str, locale: icu.Locale) -> tuple[set[str], dict[str, str]]:
    """Return the keys, and the keys for each other letter that is no mere accent."""
    letters = sorted({*exemplars(locale, MAIN), *OWN_KEYS.get(tag, "")})
    if "가" in letters:
        return set("".join(jamo().values())), jamo()
    if "あ" in letters:
        kana = {it for it in letters if name(it).startswith("HIRAGANA LETTER")}
        kana |= {"ー", "ゔ"}
        katakana = {chr(ord(it) + ord("ア") - ord("あ")): it for it in kana - {"ー"}}
        return kana, katakana
    if len(letters) > MOST_KEYS or any(
        "VOWEL SIGN" in name(it) or "SARA" in name(it) for it in letters
    ):
        return set(), {}

    collator = icu.Collator.createInstance(locale)
    collator.setStrength(icu.Collator.PRIMARY)
    letters = [it for it in letters if unicodedata.category(it) in ("Ll", "Lo")]
    own = set(exemplars(locale, INDEX)) | set(OWN_KEYS.get(tag, ""))
    keys, spelt = set(), {}
    for letter in letters:
        plain = unicodedata.normalize("NFD", letter)[:-1]
        twins = [it for it in letters if it != letter and collator.equals(it, letter)]
        pairs = [
            a + b
            for a in ascii_lowercase
            for b in ascii_lowercase
            if collator.equals(a + b, letter)
        ]
        if letter in NO_KEYS.get(tag, ""):
            continue
        if letter in own:
            keys.add(letter)
        elif "FINAL" in name(letter):
            spelt[letter] = twins[0]
        elif pairs and not plain:
            spelt[letter] = pairs[0]
        elif not plain or not any(ord(it) < ord(letter) or it in own for it in twins):
            keys.add(letter)
    # Such as Romanian's ş, which older keyboards have for ș.
    for letter in exemplars(locale, AUXILIARY):
        twins = [it for it in sorted(keys) if collator.equals(it, letter)]
        base = unicodedata.normalize("NFD", letter)[0]
        if (
            len(twins) != 1
            or twins[0] == base
            or letter.isascii()
            or twins[0].isascii()
        ):
            continue
        if letter.isalpha() and letter not in keys and "HAMZA" not in name(letter):
            spelt.setdefault(letter, twins[0])
    return keys, spelt | SAME_KEY.get(tag, {})


def digraphs(locale: icu.Locale) -> tuple[set[str], list[str]]:
    """Return the letters of two or three characters, and the short ways to double them."""
    found = icu.LocaleData(locale.getName()).getExemplarSet(0, MAIN)
    runs = {it for it in map(str, found) if len(it) > 1 and it.isalpha()}
    doubled = {it for it in runs if it[0] == it[1] and it[1:] in runs}
    return runs - doubled, sorted(doubled)


def row(tag: str) -> str:
    """Return a language's line of the table."""
    locale = icu.Locale.forLanguageTag(tag)
    keys, spelt = alphabet(tag, locale)
    capitals = {str(icu.UnicodeString(it).toUpper(locale)): it for it in sorted(keys)}
    order = icu.Collator.createInstance(locale).getSortKey
    pairs, doubled = digraphs(locale) if keys else (set(), [])
    columns = [
        tag.lower(),
        locale.getDisplayName(icu.Locale.getEnglish()),
        "Nouns" if tag in CAPITAL_NOUNS else "nouns",
        "".join(sorted(keys, key=order)),
        " ".join(
            big + it
            for big, it in capitals.items()
            if len(big) == 1 and big.lower() != it
        ),
        " ".join(letter + it for letter, it in sorted(spelt.items()) if letter != it),
        " ".join(sorted(keys | pairs, key=order)) if pairs else "",
        " ".join(doubled),
    ]
    return "|".join(columns) + "\n"


def main() -> None:
    """Write the table and ICU's copyright file."""
    table = "".join(row(tag) for tag in TAGS.split())
    (HERE / "languages.txt").write_text(table, encoding="utf-8", newline="\n")
    shutil.copyfile(COPYRIGHT, HERE / "ICU-COPYRIGHT")


if __name__ == "__main__":
    main()
