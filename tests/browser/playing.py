"""Every game and every way to play it, when nothing goes wrong."""

import tempfile
from pathlib import Path

from server import Server
from visitor import Visitor, chromium_only


def tic_tac_toe_on_one_screen(_: Server, ann: Visitor, __: Visitor) -> None:
    ann.open("/")
    ann.inspect("home")
    ann.start("tic-tac-toe", "screen", name="Ann", other="<b>Bob</b>")
    ann.choose("1")
    ann.sees("#headline", "<b>Bob</b> (O) to move.")
    ann.type("1")
    ann.sees("#notice", "taken")
    ann.inspect("tic-tac-toe-refused")
    ann.type("4253")
    ann.sees("#headline", "Ann won!")
    assert ann.count(".grid .w") == 3
    ann.inspect("tic-tac-toe-won")
    ann.type(ann.TAB + "\n")
    ann.sees("#headline", "Ann (X) to move.")
    ann.sees(".chip.active b", "1")
    ann.open("/")
    ann.sees(".resume", "Ann and <b>Bob</b>")


def the_computer_by_keyboard_alone(_: Server, ann: Visitor, __: Visitor) -> None:
    ann.open("/")
    ann.tab_to('a[href="/play/tic-tac-toe"]')
    ann.type("\n")
    ann.tab_to('[name="level"]')
    ann.type(ann.RIGHT * 2)
    ann.inspect("setup-board")
    ann.tab_to(".primary")
    ann.type("\n")
    ann.sees(".players", "perfect")
    ann.tab_to('.grid [value="1"]')
    ann.type(ann.DOWN + ann.RIGHT + "\n")
    ann.until(lambda: ann.count(".grid .b") == 1)
    assert ann.count('[aria-label="Position 5: X"]') == 1
    ann.tab_to('[value="undo"]')
    ann.type(" ")
    ann.until(lambda: ann.count(".grid :enabled") == 9)
    while not ann.count("#again"):
        ann.tab_to('[value="hint"]')
        ann.type("\n")
        ann.sees("#notice", "Try")
        ann.tab_to("[data-hinted]")
        ann.type("\n")
        ann.until(lambda: not ann.count("[data-hinted], .thinking"))
    ann.sees("#headline", "It's a draw.")


def connect_four_in_two_browsers(server: Server, ann: Visitor, bob: Visitor) -> None:
    ann.start("connect-four", "friend", name="Ann")
    ann.click("[data-copy]")
    ann.sees("[data-copy]", "Copied")
    ann.inspect("invite")
    bob.browser.get(str(ann.find("#link").get_property("value")))
    bob.inspect("join")
    bob.fill(name="Bob")
    bob.take_seat()
    ann.sees(".players", "Bob")
    bob.sees(".players", "you")
    bob.choose("4")
    bob.sees("#notice", "It is not your turn.")
    for number, column in enumerate("44355243365562", start=1):
        mover, other = (ann, bob) if number % 2 else (bob, ann)
        mover.choose(column)
        other.has(".discs .a, .discs .b", number)
        if number == 6:
            server.restart()
            bob.sees("#headline", "Ann (R) to move.")
    ann.inspect("connect-four")
    ann.choose("6")
    for player in (ann, bob):
        player.sees("#headline", "Ann won!")
        player.forgive("ERR_")
    bob.inspect("connect-four-won")
    bob.click("#again")
    ann.sees("#notice", "The next game has begun.")
    ann.click("#again")
    for player in (ann, bob):
        player.has(".discs .a, .discs .b", 0)


def without_a_stream_moves_still_arrive(s: Server, ann: Visitor, bob: Visitor) -> None:
    s.restart("--max-streams", "0")
    ann.start("tic-tac-toe", "screen")
    bob.browser.get(ann.browser.current_url)
    bob.sees("#notice", "You are watching.")
    ann.choose("5")
    bob.has(".grid .a", 1)
    for visitor in (ann, bob):
        visitor.forgive("503", "ERR_")


def wordle_in_hard_mode(_: Server, ann: Visitor, bob: Visitor) -> None:
    ann.open("/play/wordle")
    ann.click('[name="hard"]')
    ann.click('[value="challenge"]')
    ann.fill(secret="steep")
    ann.inspect("setup-word")
    ann.click(".primary")
    ann.find("#link")
    bob.browser.get(ann.browser.current_url)
    bob.take_seat()
    bob.has("#guess", 1)
    bob.type("zzzzz\n")
    bob.sees("#notice", "zzzzz")
    bob.type(bob.BACKSPACE * 5 + "erase\n")
    bob.has(".tiles .y", 3)
    bob.type("crony\n")
    bob.sees("#notice", "mode")
    for _key in "crony":
        bob.click('[value="erase"]')
    for letter in "sheet":
        bob.click(f'[name="key"][value="{letter}"]')
    bob.click(".wide")
    bob.has(".keyboard .g", 2)
    bob.type("ste")
    bob.inspect("wordle")
    assert "steep" not in bob.browser.page_source.lower()
    bob.type("ep\n")
    bob.sees("#share", "Wordle 3/6*\n🟨")
    ann.sees("#headline", 'The answer was "steep".')
    bob.inspect("wordle-won")


@chromium_only
def the_daily_word_goes_by_own_date(s: Server, ann: Visitor, bob: Visitor) -> None:
    # These two zones are 25 hours apart, so they never share a date.
    for visitor, zone in [(ann, "Pacific/Kiritimati"), (bob, "Pacific/Pago_Pago")]:
        visitor.command("Emulation.setTimezoneOverride", timezoneId=zone)
        visitor.start("wordle", "daily")
        visitor.type("salet\n" * 6)
        today = visitor.evaluate("new Date().toLocaleDateString('sv')")
        visitor.sees("#share", f"Wordle {today} X/6")
        visitor.sees("#headline", s.secret(visitor))
    assert s.secret(ann) != s.secret(bob)


def hangman_won_lost_and_cleared(server: Server, ann: Visitor, _: Visitor) -> None:
    ann.start("hangman", "random", name="Ann")
    word = server.secret(ann)
    wrong = [letter for letter in "zqxjkvwfybghmpdculnrst" if letter not in word]
    assert ann.count(".blanks i") == len(word)
    ann.choose(wrong[0])
    ann.type(word[0] + wrong[1])
    ann.sees("#misses", f"{wrong[0]} {wrong[1]}".upper())
    assert ann.count(".letters :disabled") == 3
    shown = ann.find("#clock").text
    ann.until(lambda: ann.find("#clock").text > max(shown, "0:01"))
    ann.inspect("hangman")
    ann.type("".join(set(word) - {word[0]}))
    ann.sees("#headline", f'Ann won! The answer was "{word}".')
    ann.click("#again")
    ann.has(".letters :enabled", 26)
    ann.until(lambda: ann.find("#clock").get_attribute("data-seconds") == "0")

    cleared = server.secret(ann)
    ann.choose("e")
    ann.has(".letters :enabled", 25)
    ann.click('[value="restart"]')
    ann.has(".letters :enabled", 26)
    assert word != cleared != server.secret(ann)

    word = server.secret(ann)
    wrong = [letter for letter in "abcdefghijklmnopqrstuvwxyz" if letter not in word]
    ann.type("".join(wrong[: len(word)]))
    ann.sees("#headline", f'Ann lost. The answer was "{word}".')
    ann.inspect("hangman-lost")


def an_account_keeps_statistics(server: Server, ann: Visitor, bob: Visitor) -> None:
    ann.open("/sign-up")
    ann.fill(name="Ann", email="ann@example.org", password="short")
    ann.click(".primary")
    ann.sees(".refusal", "8 to 128 characters")
    ann.forgive("422")
    ann.inspect("sign-up")
    ann.fill(password="correct horse")
    ann.click(".primary")
    ann.sees("nav", "Ann")
    ann.start("wordle", "random")
    ann.type(f"salet\n{server.secret(ann)}\n")
    ann.sees("#headline", "Ann won!")
    bob.open("/log-in")
    bob.fill(email="ANN@example.org", password="correct horse")
    bob.click(".primary")
    bob.click('nav [href="/statistics"]')
    bob.sees("#wordle table", "2\n1")
    bob.inspect("statistics")
    bob.click("nav button")
    bob.sees("nav", "Log in")


@chromium_only
def plain_forms_need_no_script(server: Server, ann: Visitor, _: Visitor) -> None:
    ann.command("Emulation.setScriptExecutionDisabled", value=True)
    ann.start("tic-tac-toe", "computer")
    ann.choose("5")
    ann.has(".grid .b", 1)
    ann.start("wordle", "random")
    word = server.secret(ann)
    for key, draft in [("q", "q"), ("erase", ""), (word[0], word[0])]:
        ann.click(f'[value="{key}"]')
        ann.has(f'#guess[value="{draft}"]', 1)
    ann.inspect("wordle-plain")
    ann.fill(input=word + "\n")
    ann.sees("#share", "1/6")
    assert not ann.count(".live")


def house_rules_and_resigning(_: Server, ann: Visitor, __: Visitor) -> None:
    def start(game: str, **rules: str) -> None:
        ann.open(f"/play/{game}")
        ann.click(".house-rules summary")
        ann.fill(**rules)
        ann.inspect(f"{game}-house-rules")
        ann.click(".primary")

    start("tic-tac-toe", width="15", height="15", line="5")
    ann.choose("113")
    ann.has(".grid .b", 1)
    ann.type("a1\n")
    ann.has(".grid .b", 2)
    ann.sees("#caption", "5 in a row win.")
    ann.inspect("gomoku")
    ann.click(".confirm summary")
    ann.click('[value="resign"]')
    ann.sees("#headline", "resigned. Computer won!")

    start("connect-four", width="12", height="7")
    ann.choose("12")
    ann.has(".discs .b", 1)
    ann.inspect("connect-four-wide")

    start("wordle", length="7", chances="10")
    ann.find("#draft")
    ann.type("balloon\n")
    ann.sees("#chances", "9")
    ann.inspect("wordle-long")

    ann.open("/play/hangman")
    ann.click('[name="whole-word"]')
    ann.click(".primary")
    ann.find(".entry")
    ann.type("zzz\n")
    ann.sees("#misses", "ZZZ")
    ann.inspect("hangman-whole-word")


def a_digraph_is_one_tile(_: Server, ann: Visitor, __: Visitor) -> None:
    ann.open("/play/wordle")
    ann.click(".house-rules summary")
    ann.find('[name="words"]').send_keys("llygad")
    ann.find('[name="language"]').send_keys("Welsh")
    ann.click('[name="digraphs"]')
    ann.inspect("setup-language")
    ann.click(".primary")
    ann.find("#draft")
    ann.type("llygadoedd")
    ann.sees("#draft", "LL\nY\nG\nA\nD")
    ann.inspect("digraphs")
    for _tile in range(5):
        ann.click('[value="erase"]')
    for key in ("ll", "y", "g", "a", "d"):
        ann.click(f'[name="key"][value="{key}"]')
    ann.click(".wide")
    ann.sees("#share", "1/6")


def a_game_of_ones_own(parlour: Server, ann: Visitor, _: Visitor) -> None:
    """Needs `cargo build --example reversi`."""
    binary = Path(parlour.binary).parent / "examples" / "reversi"
    with tempfile.TemporaryDirectory() as folder:
        server = Server(str(binary), folder)
        server.start()
        try:
            ann.url = server.url
            ann.open("/")
            ann.inspect("reversi-home")
            ann.start("reversi", "computer")
            ann.choose("d3")
            ann.has(".grid .b", 3)
            ann.sees("#caption", "3")
            ann.inspect("reversi")
            ann.open("/play/reversi")
            ann.click(".house-rules summary")
            ann.find('[name="size"]').send_keys("4")
            ann.click('[name="mode"][value="screen"]')
            ann.click(".primary")
            for square in ("a2", "a3", "c4", "a1"):
                ann.choose(square)
            ann.sees("#caption", "B has no move.")
            ann.inspect("reversi-pass")
            ann.choose("pass")
            ann.sees("#headline", "W to move.")
            ann.browser.get("about:blank")
        finally:
            server.kill()
