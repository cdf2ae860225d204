"""A reader tries the scenarios of a served rule book, in Chromium and in Firefox.

python tests/browser/trying.py PARLOUR
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chromium import chromium, console_errors, emulate, overflows
from firefox import firefox
from reader import find, run, texts, top, wait
from selenium.webdriver.chrome.webdriver import WebDriver as Chromium
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver

FILLER = "  Scenario: Filler {}\n    When X plays 1\n    Then it should be O's turn\n"
FEATURE = f"""Feature: Trials
{"".join(FILLER.format(number) for number in range(12))}
  Scenario: Centre
    When X takes the hub
    Then position 5 should be X
    And it should be O's turn

  Scenario Outline: Words
    Given a game of Wordle with the secret word "<word>"
    Then the game should be in play
    Examples:
      | word  |
      | crane |
      | slate |

  Scenario: Discs
    Given a game of Connect Four
    Then the board should be empty
{"".join(FILLER.format(number) for number in range(12, 24))}"""
BOOK = "Phrase: <who> takes the hub\n  When <who> plays 5\n"
KEEP_COPIES = """const real = navigator.clipboard.writeText.bind(navigator.clipboard);
navigator.clipboard.writeText = (text) => real(text).then(() => (window.copied = text));"""


@contextmanager
def served(parlour: str, folder: Path) -> Iterator[str]:
    command = [parlour, "spec", ".", "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().decode().split()[-1]
        finally:
            server.terminate()


class Editor:
    def __init__(self, browser: WebDriver, name: str) -> None:
        self.browser, self.card = browser, f"[id$='/{name}']"
        find(browser, f"{self.card} > .opener")[0].send_keys(Keys.ENTER)
        self.wait_for("It passes.")

    def text(self) -> str:
        box = find(self.browser, f"{self.card} textarea")[0]
        return str(box.get_property("value"))

    def shown(self, selector: str) -> list[str]:
        return texts(self.browser, f"{self.card} > .try {selector}")

    def wait_for(self, status: str, ending: str = "") -> None:
        wait(
            self.browser,
            lambda: (
                self.shown("[role=status]")[0].startswith(status)
                and self.text().rstrip().endswith(ending)
            ),
        )

    def wait_for_offer(self, sentence: str) -> None:
        wait(self.browser, lambda: self.shown("[role=option]")[0] == sentence)

    def press(self, *keys: str) -> None:
        ActionChains(self.browser).send_keys(*keys).perform()

    def button(self, name: str) -> None:
        buttons = find(self.browser, f"{self.card} .actions button")
        next(it for it in buttons if it.text == name).send_keys(Keys.ENTER)

    def click(self, move: str) -> None:
        def clicks() -> bool:
            cell = find(self.browser, f"{self.card} .playable [value='{move}']")[-1]
            run(self.browser, "arguments[0].scrollIntoView({block: 'center'})", cell)
            cell.click()
            return True

        # A run of the text may draw the board again meanwhile.
        wait(self.browser, clicks)

    def select(self, part: str) -> None:
        box, at = find(self.browser, f"{self.card} textarea")[0], self.text().find(part)
        script = "arguments[0].focus(); arguments[0].setSelectionRange(arguments[1], arguments[2])"
        run(self.browser, script, box, at, at + len(part))


def check_what_if(browser: WebDriver, parlour: str, folder: Path) -> None:
    editor = Editor(browser, "centre")
    editor.select("takes the hub")
    editor.press("plays 7")
    cause = "Position 5 should be X, but is empty."
    wait(browser, lambda: editor.shown(".cause") == [cause])
    editor.button("Copy")
    editor.wait_for("Not copied")
    editor.button("Add checks")
    editor.wait_for("It passes.", "| X | . | . |")
    assert "# Then position 5 should be X\n    Then it should be O's" in editor.text()
    editor.click("5")
    editor.wait_for("It passes.", "When O plays 5")
    # The keyboard stays on the board.
    editor.press(Keys.TAB, Keys.ENTER)
    editor.wait_for("It passes.", "And X plays 2")
    find(browser, f"{editor.card} .typed input")[0].send_keys("7", Keys.ENTER)
    editor.wait_for("It passes.", 'Then the move should be refused as "taken"')
    assert "Position 7 is taken" in editor.shown(".refused")[0]
    run(browser, KEEP_COPIES)
    editor.button("Copy")
    editor.wait_for("Copied.")
    copy = folder.parent / "copy.feature"
    copy.write_text(run(browser, "return window.copied"))
    assert "1 passed" in subprocess.check_output([parlour, "spec", copy], text=True)
    editor.button("Undo")
    editor.wait_for("It passes.", "And X plays 2")
    editor.button("Redo")
    editor.wait_for("It passes.", '"taken"')
    editor.button("Reset")
    editor.wait_for("It passes.", "And it should be O's turn")


def check_completion(browser: WebDriver) -> None:
    editor = Editor(browser, "discs")
    editor.select("Then the board should be empty\n")
    for typed, sentence, keys in [
        ("When Red ta", "Red takes the hub", [Keys.TAB, Keys.ENTER]),
        ("And Y pl", "Y plays 5", [Keys.DOWN, Keys.ENTER, "4", Keys.ENTER]),
        ("Then the top of c", "the top of column 3 should be R", [Keys.TAB, "5"]),
    ]:
        editor.press(typed)
        editor.wait_for_offer(sentence)
        editor.press(*keys)
    editor.wait_for(
        "It passes.", "And Y plays 4\n    Then the top of column 5 should be R"
    )
    editor.click("4")
    editor.wait_for("It passes.", "When R plays 4")


def check_a_row_of_words(browser: WebDriver) -> None:
    find(browser, "[id$='/row/slate'] > summary")[0].send_keys(Keys.ENTER)
    editor = Editor(browser, "row/slate")
    for letter in "stale":
        editor.click(letter)
    editor.wait_for("It passes.", 'When I guess "stale"')
    editor.button("Add checks")
    wait(browser, lambda: 'the guess should be marked "GYGYG"' in editor.text())


def check_following(browser: WebDriver, folder: Path) -> None:
    card = "[id$='/discs']"
    run(browser, "arguments[0].scrollIntoView()", find(browser, card)[0])
    before = top(browser, find(browser, card)[0])
    (folder / "own.phrases").write_text(BOOK.replace("plays", "plys"))
    wait(browser, lambda: "own.phrases:2" in texts(browser, "#problem")[0])
    (folder / "own.phrases").write_text(BOOK.replace("5", "6"))
    wait(browser, lambda: texts(browser, ".totals strong")[0].startswith("1 failed"))
    added = FEATURE.replace("Trials\n", "Trials\n" + FILLER.format("at the top"))
    (folder / "a.feature").write_text(added)
    wait(browser, lambda: "Filler at the top" in texts(browser, "h5"))
    wait(browser, lambda: texts(browser, f"{card} [role=status]") == ["It fails."])
    # The new scenario is 170 px high. A problem that comes and goes can move the page by a line.
    wait(browser, lambda: abs(top(browser, find(browser, card)[0]) - before) < 100)
    assert "Y plays 4" in texts(browser, f"{card} .boards")[0]
    assert find(browser, "[id$='/row/slate'][open]") and not texts(browser, "#problem")
    (folder / "a.feature").write_text(added.replace("Discs", "Chips"))
    wait(browser, lambda: "Your draft is here" in texts(browser, "#notice")[0])
    wait(browser, lambda: "Y plays 4" in texts(browser, f"{card} .boards")[0])
    assert find(browser, f"{card} .actions button")[2].is_enabled(), "Undo"


def main(parlour: str) -> None:
    for start in (chromium, firefox):
        with tempfile.TemporaryDirectory() as scratch, start() as browser:
            folder = Path(scratch, "own")
            folder.mkdir()
            (folder / "a.feature").write_text(FEATURE)
            (folder / "own.phrases").write_text(BOOK)
            with served(parlour, folder) as address:
                browser.get(address)
                check_what_if(browser, parlour, folder)
                check_completion(browser)
                check_a_row_of_words(browser)
                check_following(browser, folder)
                if isinstance(browser, Chromium):
                    emulate(browser, (320, 568))
                    assert not overflows(browser)
                    assert console_errors(browser) == []
            assert {it.name for it in folder.iterdir()} == {"a.feature", "own.phrases"}
    print("The served rule book can be tried, in Chromium and Firefox")


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).resolve()))
