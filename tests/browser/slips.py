"""A key pressed twice, a double click, a mistake in a form, a session that ends."""

import time

from server import Server
from visitor import PASSWORD, Visitor, chromium_only

# Long enough for a request that should not have been sent to have had its effect.
MOMENT = 0.5


def enter_twice_leaves_the_result(server: Server, ann: Visitor, _: Visitor) -> None:
    ann.start("wordle", "random")
    ann.type(server.secret(ann) + "\n\n")
    ann.find("#share")
    ann.type("\n \n")
    time.sleep(MOMENT)
    ann.sees("#share", "1/6")
    assert not ann.find("#notice").text

    ann.start("tic-tac-toe", "screen")
    ann.type("1425")
    ann.has(".grid .b", 2)
    ann.tab_to('[value="hint"]')
    ann.type("3")
    ann.sees("#headline", "X won!")
    ann.type("\n")
    time.sleep(MOMENT)
    ann.sees("#headline", "X won!")


def enter_does_not_clear_again(server: Server, ann: Visitor, _: Visitor) -> None:
    ann.start("hangman", "random")
    for by_mouse in (True, False):
        ann.type("e")
        ann.has(".letters :enabled", 25)
        if by_mouse:
            ann.click('[value="restart"]')
        else:
            ann.tab_to('[value="restart"]')
            ann.type("\n")
        ann.has(".letters :enabled", 26)
        word = server.secret(ann)
        ann.type("\n")
        time.sleep(MOMENT)
        assert server.secret(ann) == word


@chromium_only
def a_double_click_is_one_move_or_undo(_: Server, ann: Visitor, __: Visitor) -> None:
    ann.start("connect-four", "screen")
    ann.mouse_click('.columns [value="4"]', count=1)
    ann.has(".discs .a", 1)
    ann.mouse_click('.columns [value="4"]', count=2)
    ann.type("1")
    ann.has('[aria-label="Column 1, from the bottom: Y"]', 1)
    assert ann.count(".discs .a, .discs .b") == 2
    ann.mouse_click('[value="undo"]', count=1)
    ann.has(".discs .b", 0)
    ann.mouse_click('[value="undo"]', count=2)
    time.sleep(MOMENT)
    assert ann.count(".discs .a") == 1


@chromium_only
def a_second_tap_is_not_play_again(_: Server, ann: Visitor, __: Visitor) -> None:
    ann.start("tic-tac-toe", "screen")
    ann.type("1425")
    ann.has(".grid .b", 2)
    ann.evaluate("void (performance.now = () => 0)")  # Time stands still.
    ann.mouse_click('[value="3"]', count=1)
    ann.find("#again")
    # Which button comes to lie under the finger depends on the screen. Here it is the worst.
    ann.evaluate("void (again.style = 'position: fixed; inset: 0; z-index: 9')")
    ann.mouse_click('[aria-label^="Position 3"]', count=1)
    time.sleep(MOMENT)
    ann.sees("#headline", "X won!")
    ann.mouse_click('[aria-label^="Position 7"]', count=1)
    ann.has(".grid :enabled", 9)


def undo_while_the_computer_thinks_and_after_the_end(
    _: Server, ann: Visitor, __: Visitor
) -> None:
    ann.start("connect-four", "computer")
    ann.choose("4")
    ann.find('[value="undo"]:enabled').click()
    ann.has('[value="undo"]:disabled', 1)
    time.sleep(MOMENT)
    assert not ann.count(".discs .a, .discs .b")

    ann.start("tic-tac-toe", "screen")
    ann.type("14253")
    ann.find("#again")
    ann.click('[value="undo"]')
    ann.sees("#headline", "X to move.")


def a_guest_signs_up_in_mid_game(server: Server, ann: Visitor, _: Visitor) -> None:
    ann.start("tic-tac-toe", "screen")
    ann.choose("5")
    ann.has(".grid .a", 1)
    ann.click('nav [href^="/sign-up"]')
    ann.fill(name="A", email="a" * 60 + "@" + "b" * 60, password=PASSWORD + "\n")
    ann.sees("#name-mistake", "too short")
    ann.sees("#email-mistake", "not an email address")
    ann.has('[name="name"]:focus', 1)
    ann.forgive("422")
    ann.inspect("sign-up-mistakes")
    address = "a" * 60 + "@" + "b" * 60 + ".org"
    ann.fill(name="Ann", email=address + "\n\n")
    ann.sees("#headline", "O to move.")
    ann.sees(".players", "Ann")

    server.sql("DELETE FROM web_sessions")
    ann.loaded()
    ann.choose("1")
    ann.sees("main", "Your session has ended.")
    ann.click("#notice a")
    ann.fill(email=address, password=PASSWORD + "\n")
    ann.choose("1")
    ann.has(".grid .b", 1)

    ann.click("nav button")
    ann.sees("nav", "Log in")
    ann.open("/sign-up")
    ann.fill(name="Bob", email=address, password="another one\n")
    ann.sees("#email-mistake", "already registered")
    ann.forgive("422")
    ann.inspect("sign-up-taken")


def a_typo_in_a_friends_word_is_noticed(_: Server, ann: Visitor, bob: Visitor) -> None:
    ann.open("/play/wordle")
    ann.click('[value="challenge"]')
    ann.fill(name="Ann", secret="crnae\n")
    ann.sees("#secret-mistake", "not in the word list")
    ann.forgive("422")
    ann.inspect("setup-typo")
    ann.click('[name="anyway"]')
    ann.click(".primary")
    bob.join(ann)
    ann.sees("#headline", "Bob is guessing.")
    bob.type("crnae\n")
    bob.find("#share")
    bob.click("#again")
    bob.sees("#mode", "A random word")
    assert bob.browser.current_url != ann.browser.current_url
    ann.sees("#headline", "Bob won!")
    ann.inspect("host")


def resign_stays_open_as_the_opponent_moves(
    _: Server, ann: Visitor, bob: Visitor
) -> None:
    ann.start("connect-four", "friend", name="Ann")
    bob.join(ann)
    bob.click(".confirm summary")
    ann.choose("4")
    bob.has(".discs .a", 1)
    bob.click('[value="resign"]')
    ann.sees("#headline", "Bob resigned. Ann won!")


def each_player_leaves_a_result_in_their_own_time(
    _: Server, ann: Visitor, bob: Visitor
) -> None:
    ann.start("tic-tac-toe", "friend", name="Ann")
    bob.join(ann)
    for number, position in enumerate("14253", start=1):
        (ann if number % 2 else bob).type(position)
        for player in (ann, bob):
            player.has(".grid .a, .grid .b", number)
    ann.click("#again")
    ann.sees("#notice", "Last game: Ann won!")
    ann.type("9")
    bob.sees("#notice", "The next game has begun.")
    bob.sees("#headline", "Ann won!")
    bob.inspect("round-behind")
    bob.click("#review")
    bob.sees(".review", "Bob played 4")
    bob.browser.back()
    bob.loaded()
    bob.click("#again")
    bob.sees("#headline", "Bob (O) to move.")
    assert not bob.count(".refusal")
    bob.open("/")
    bob.click("#finished a")
    bob.sees("#actions", "The latest game")
    bob.inspect("round-put-away")


def logging_in_asks_about_a_guests_games(_: Server, ann: Visitor, bob: Visitor) -> None:
    ann.sign_up("Ann")
    bob.start("tic-tac-toe", "screen")
    bob.click('nav [href^="/log-in"]')
    bob.fill(email="ann@example.org", password=PASSWORD + "\n")
    bob.sees("h1", "Are these games yours?")
    bob.inspect("guest-games")
    bob.click('[name="mine"]')
    bob.sees(".players", "Ann")


def _leaves_no_trace(visitor: Visitor, name: str) -> None:
    visitor.open("/log-in")
    visitor.fill(email=f"{name}@example.org", password="a guess\n")
    visitor.find(".refusal")
    visitor.forgive("422")
    visitor.sign_up(name)
    visitor.click('nav [href="/statistics"]')
    visitor.sees("h1", name)
    visitor.click("nav button")
    visitor.sees("nav", "Log in")
    forms = 0
    for _page in range(4):
        visitor.browser.back()
        time.sleep(MOMENT)
        fields = visitor.browser.find_elements("css selector", ".field input")
        typed = [field.get_property("value") for field in fields]
        assert not any(typed) and name not in visitor.find("body").text, typed
        forms += bool(fields)
    assert forms


def back_after_logging_out_shows_nobody(_: Server, ann: Visitor, __: Visitor) -> None:
    _leaves_no_trace(ann, "Annabel")


@chromium_only
def back_shows_nobody_without_scripts(_: Server, ann: Visitor, __: Visitor) -> None:
    ann.command("Emulation.setScriptExecutionDisabled", value=True)
    ann.sign_up("Annabel")
    ann.click("nav button")
    ann.sees("nav", "Log in")
    ann.browser.back()
    ann.browser.back()
    time.sleep(MOMENT)
    assert not ann.find('[name="email"]').get_property("value")


def games_are_discarded_from_the_list(_: Server, ann: Visitor, __: Visitor) -> None:
    ann.start("hangman", "daily")
    ann.start("connect-four", "computer", name="Ann")
    ann.choose("4")
    ann.has(".discs .b", 1)
    ann.open("/")
    ann.sees(".resume", "2 moves")
    for left in (1, 0):
        ann.click(".resume summary")
        ann.inspect(f"discard-{left}")
        ann.click(".resume details[open] button")
        ann.has(".resume li", left)
    ann.sees("#finished", "resigned")
