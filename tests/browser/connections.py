"""Lost replies, broken streams, plain HTTP on a home network, and a TLS proxy."""

import ssl
import time
from http.client import HTTPResponse, HTTPSConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from chromium import PLAIN_HOST, TLS_HOST
from network import LOOPBACK, Line, free_port, nginx
from selenium.webdriver.common.keys import Keys
from server import Server
from visitor import PASSWORD, Visitor

UNREACHABLE = "cannot be reached"


def _is_warned(visitor: Visitor) -> bool:
    return UNREACHABLE in visitor.find("body").text


def a_move_whose_reply_is_lost_is_played_once(
    server: Server, ann: Visitor, _: Visitor
) -> None:
    line = Line(server.port)
    ann.url = line.url
    for game, mode, move, other, played in [
        ("wordle", "random", "aahed\n", "aahed\n", ".tiles [role=img]"),
        ("connect-four", "screen", "4", "1", ".discs .a, .discs .b"),
    ]:
        ann.start(game, mode)
        line.loses_replies = True
        ann.type(move)
        ann.until(lambda: _is_warned(ann))
        ann.has(played, 1)
        ann.type(move[-1])
        line.loses_replies = False
        ann.until(lambda: not _is_warned(ann))
        time.sleep(0.5)
        assert ann.count(played) == 1 and not ann.find("#notice").text
        ann.type(other)
        ann.has(played, 2)
    ann.forgive("ERR_")


def a_start_whose_reply_is_lost_begins_one_game(
    server: Server, ann: Visitor, _: Visitor
) -> None:
    line = Line(server.port)
    ann.url = line.url
    ann.open("/play/hangman")
    line.loses_replies = True
    ann.click(".primary")
    ann.sees("body", UNREACHABLE)
    line.loses_replies = False
    for games in (1, 2):
        ann.click(".primary")
        ann.find("#table")
        ann.browser.back()
        ann.find("#start")
        ann.loaded()
        assert server.sql("SELECT count(*) FROM web_matches") == (games,)
    ann.forgive("ERR_")


def a_new_word_whose_reply_is_lost_is_one_game(
    server: Server, ann: Visitor, _: Visitor
) -> None:
    line = Line(server.port)
    ann.url = line.url
    ann.start("wordle", "daily")
    ann.type(server.secret(ann) + "\n")
    ann.find("#again")
    line.loses_replies = True
    ann.click("#again")
    ann.until(lambda: _is_warned(ann))
    line.loses_replies = False
    ann.sees("#mode", "A random word")
    assert server.sql("SELECT count(*) FROM web_matches") == (2,)
    ann.forgive("ERR_")


def the_warning_goes_when_the_server_is_back(
    server: Server, ann: Visitor, bob: Visitor
) -> None:
    ann.start("tic-tac-toe", "screen")
    bob.browser.get(ann.browser.current_url)
    server.kill()
    ann.choose("5")
    for visitor in (ann, bob):
        visitor.sees("body", UNREACHABLE)
    ann.inspect("unreachable")
    server.start()
    for visitor in (ann, bob):
        visitor.has(".grid .a", 1)
    ann.until(lambda: not _is_warned(ann))
    bob.until(lambda: not _is_warned(bob))
    bob.sees("#notice", "You are watching.")
    server.kill()
    bob.sees("body", UNREACHABLE)
    server.start()
    bob.until(lambda: not _is_warned(bob))
    for visitor in (ann, bob):
        visitor.forgive("ERR_")


def a_stream_that_drops_comes_back(server: Server, ann: Visitor, bob: Visitor) -> None:
    line = Line(server.port)
    ann.start("connect-four", "screen")
    bob.browser.get(ann.browser.current_url.replace(server.url, line.url))
    bob.until(lambda: line.streams)
    line.refuses_streams = True
    line.cut_streams()
    ann.choose("4")
    bob.has(".discs .a", 1)
    line.refuses_streams = False
    bob.until(lambda: line.streams)
    ann.choose("4")
    bob.has(".discs .b", 1)
    assert not _is_warned(bob)
    bob.forgive("ERR_")


def copying_works_on_a_home_network(server: Server, ann: Visitor, bob: Visitor) -> None:
    def pasted(visitor: Visitor) -> str:
        visitor.click("[data-copy]")
        visitor.sees("[data-copy]", "Copied")
        here = visitor.browser.current_url
        visitor.open("/play/wordle")
        visitor.click(".house-rules summary")
        visitor.find("textarea").send_keys(Keys.CONTROL, "v")
        text = str(visitor.find("textarea").get_property("value"))
        visitor.browser.get(here)
        return text

    ann.url = bob.url = f"http://{PLAIN_HOST}:{server.port}"
    server.restart("--public-url", ann.url)
    ann.sign_up("Ann")
    ann.start("wordle", "challenge", secret="crane")
    assert ann.evaluate("isSecureContext") is False
    assert pasted(ann) == ann.browser.current_url
    bob.join(ann)
    bob.type("crane\n")
    ann.sees("#headline", "Bob won!")
    assert pasted(bob) == "Wordle 1/6\n🟩🟩🟩🟩🟩"
    bob.evaluate("void (document.execCommand = () => false)")
    bob.click("[data-copy]")
    bob.sees("[data-copy]", "Selected")
    assert "Wordle 1/6" in str(bob.evaluate("getSelection().toString()"))


def _send(
    port: int, certificate: Path, source: str, path: str, **form: str
) -> HTTPResponse:
    """From an address of this machine, with a forged X-Forwarded-For."""
    context = ssl.create_default_context(cafile=certificate)
    connection = HTTPSConnection(
        LOOPBACK, port, timeout=10, source_address=(source, 0), context=context
    )
    headers = {
        "Host": TLS_HOST,
        "Content-Type": "application/x-www-form-urlencoded",
        "X-Forwarded-For": f"192.0.2.{time.monotonic_ns() % 251}",
    }
    connection.request("POST" if form else "GET", path, urlencode(form), headers)
    return connection.getresponse()


def behind_the_manuals_nginx(server: Server, ann: Visitor, bob: Visitor) -> None:
    port = free_port()
    ann.url = bob.url = f"https://{TLS_HOST}:{port}"
    options = ("--public-url", ann.url, "--proxy", LOOPBACK)
    server.restart(*options)
    with nginx(port, server.port) as certificate:
        ann.sign_up("Ann")
        ann.start("connect-four", "friend")
        bob.join(ann)

        events = urlsplit(ann.browser.current_url).path + "/events"
        with _send(port, certificate, LOOPBACK, events) as stream:
            next(line for line in stream if b"Ann (R) to move." in line)
            ann.choose("4")
            next(line for line in stream if b"Bob (Y) to move." in line)
        bob.has(".discs .a", 1)

        server.kill()
        bob.choose("4")
        for visitor in (ann, bob):
            visitor.sees("body", UNREACHABLE)
        server.start(*options)
        ann.has(".discs .b", 1)
        ann.until(lambda: not _is_warned(ann) and not _is_warned(bob))

        def log_in(source: str, password: str) -> int:
            form = {"email": "ann@example.org", "password": password}
            with _send(port, certificate, source, "/log-in", **form) as reply:
                return reply.status

        assert [log_in("127.0.0.2", "a guess") for _ in range(11)] == [422] * 10 + [429]
        assert log_in("127.0.0.3", PASSWORD) == 303
        for visitor in (ann, bob):
            visitor.browser.get("about:blank")
            visitor.forgive("502", "ERR_")


def secure_cookies_stay_behind_tls(server: Server, ann: Visitor, _: Visitor) -> None:
    port = free_port()
    ann.url = f"https://{TLS_HOST}:{port}"
    server.restart("--public-url", ann.url, "--proxy", LOOPBACK)
    with nginx(port, server.port):
        ann.start("hangman", "random", name="Ann")
        ann.sign_up("Ann")
        ann.sees(".resume", "Hangman")
        cookies = {it["name"]: it for it in ann.browser.get_cookies()}
        assert set(cookies) == {"__Host-parlour-guest", "__Host-parlour-session"}
        assert all(it["secure"] and it["httpOnly"] for it in cookies.values())

        ann.browser.get(f"http://{TLS_HOST}:{server.port}/")
        ann.sees("nav", "Log in")
        assert not ann.count(".resume")
        ann.forgive("invalid prefix")
        ann.open("/")
        ann.click("nav button")
        ann.sees("nav", "Log in")
        assert not ann.browser.get_cookie("__Host-parlour-session")
