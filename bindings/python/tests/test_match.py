import copy
import datetime
import itertools
import pickle
import signal
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import parlour
import pytest
from parlour import Match


def played(game: str, moves: str, **options: Any) -> Match:
    match = Match(game, **options)
    for move in moves.split():
        match.play(move)
    return match


def secret(game: Match) -> str:
    return game.save().split("secret ")[1].split()[0]


def test_a_game_is_played_to_its_end() -> None:
    game = played("connect-four", "1 2 1 2 1 2", players=["Jim", "Bob"])
    assert (game.status, game.turn, game.winner) == ("playing", 0, None)
    game.play(1)
    assert [game.status, game.turn, game.winner, game.moves()] == ["won", None, 0, []]
    assert game.view()["headline"] == "Jim won!"
    assert str(game).endswith("Jim won!") and "Jim won!" in repr(game)


@pytest.mark.parametrize(
    ("game", "moves", "options", "legal"),
    [
        ("tic-tac-toe", "1 9 5", {}, "2 3 4 6 7 8"),
        ("connect-four", "4 4 4 4 4 4", {}, "1 2 3 5 6 7"),
        ("connect-four", "1 1 1", {"width": 4, "height": 3}, "2 3 4"),
        ("wordle", "", {"words": ["crane", "speed"]}, "crane speed"),
    ],
)
def test_moves_are_the_legal_ones(
    game: str, moves: str, options: Any, legal: str
) -> None:
    match = played(game, moves, **options)
    assert match.moves() == legal.split()
    match.resign()
    assert match.moves() == []


def test_a_refusal_has_its_fields_and_changes_nothing() -> None:
    game = played("wordle", "speed", secret="erase", hard=True)
    for attempt in game.play, game.check:
        with pytest.raises(
            parlour.Refusal, match="^Hard mode uses every clue"
        ) as raised:
            attempt("crest")
        refusal = pickle.loads(pickle.dumps(raised.value))
        assert (refusal.code, refusal.fields) == (
            "hard-mode",
            {"letter": "e", "count": 2},
        )
    assert game.view()["history"] == ["speed"]


def test_only_the_seat_to_move_can_play() -> None:
    game = Match("tic-tac-toe", first="O")
    with pytest.raises(parlour.Refusal) as raised:
        game.play(5, seat=0)
    assert raised.value.code == "not-your-turn"
    game.play(5, seat=1)
    assert game.view(0)["screen"]["rows"][1][1]["text"] == "O"


def test_events_undo_and_the_computer() -> None:
    game = played("tic-tac-toe", "1", players=["Jim", {"computer": "perfect"}])
    game.take_events()
    game.advance()
    assert [it["event"] for it in game.take_events()] == ["played", "shown", "turn"]
    assert game.view()["history"] == ["1", "5"]
    game.undo()
    assert game.view()["history"] == []
    game = played("tic-tac-toe", "1 4 2 5")
    assert (hint := game.hint()) and hint["input"] == "3"
    game.play_computer("easy")
    assert (game.winner, game.hint()) == (0, None)
    game.restart()
    assert game.turn == 0


def test_each_kind_of_option_is_taken_as_python_has_it() -> None:
    day = datetime.date(2027, 1, 31)
    assert secret(Match("wordle", date=day)) == secret(
        Match("wordle", date="2027-01-31")
    )
    assert (
        played("hangman", "game", secret="game", whole_word=True, chances=None).status
        == "won"
    )
    assert Match("tic-tac-toe", grid=["XX.", "OO.", "..."]).moves() == [
        "3",
        "6",
        "7",
        "8",
        "9",
    ]
    assert played("wordle", "ARBOL", words={"árbol"}, language="es").status == "won"


def unpickled(game: Match) -> Any:
    return pickle.loads(pickle.dumps(game))


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, unpickled, lambda it: Match.load(it.save())]
)
def test_a_copy_goes_its_own_way(twin: Callable[[Match], Match]) -> None:
    game = played("hangman", "m", secret="game")
    other = twin(game)
    assert other.view()["screen"] == game.view()["screen"]
    for letter in "gae":
        other.play(letter)
    assert (other.status, game.status) == ("won", "playing")


def test_secrets_differ_without_a_seed_and_are_kept() -> None:
    assert len({secret(Match("wordle")) for _ in range(20)}) > 1
    game = played("wordle", "speed", secret="crane")
    assert (
        "crane"
        not in f"{game} {game!r} {game.view()} {game.take_events()} {game._repr_html_()}"
    )


def test_a_notebook_gets_the_board_and_names_as_text() -> None:
    page = played("connect-four", "4", players=["Jim", "<b>Bob"])._repr_html_()
    assert (page.count("border-radius:50%"), page.count(">R<")) == (42, 1)
    assert "&lt;b&gt;Bob" in page and "<b>" not in page
    assert ">9<" in Match("tic-tac-toe")._repr_html_()
    page = Match("tic-tac-toe", width=8, height=12)._repr_html_()
    assert ">h<" in page and ">12<" in page and ">13<" not in page
    assert 'dir="rtl"' in Match("hangman", words=["שלום"])._repr_html_()


def test_the_types_name_every_option_and_member() -> None:
    keys = {
        key.replace("-", "_") for game in parlour.games() for key in game["options"]
    }
    assert keys == parlour.types.Options.__annotations__.keys()
    game = played("tic-tac-toe", "1", width=8)
    game.resign()
    # Nobody is ever out of a game for two.
    assert game.view().keys() | {"out"} == parlour.types.View.__annotations__.keys()
    assert game.view()["screen"].keys() <= parlour.types.Screen.__annotations__.keys()


@pytest.mark.parametrize("call", [Match.hint, Match.play_computer, Match.advance])
def test_the_solvers_release_the_gil(call: Callable[[Match], object]) -> None:
    """Another thread finds the match in use, which it can do only while it holds the GIL."""
    openings = itertools.product("1267", repeat=5)
    seen, stop, game = threading.Event(), threading.Event(), Match("connect-four")

    def watch() -> None:
        while not stop.is_set():
            try:
                game.play("0")
            except RuntimeError:
                seen.set()
            except parlour.Refusal:
                pass

    watcher = threading.Thread(target=watch)
    watcher.start()
    for opening in itertools.islice(openings, 50):
        grid = played("connect-four", " ".join([*"44353", *opening])).view()["screen"][
            "rows"
        ]
        rows = ["".join(cell["text"] or "." for cell in row) for row in grid]
        game = Match(
            "connect-four", grid=rows, players=[{"computer": "perfect"}, "Bob"]
        )
        call(game)
        if seen.is_set():
            break
    stop.set()
    watcher.join()
    assert seen.is_set()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        ('Match("chess")', ValueError, "There is no game"),
        ("Match(4)", TypeError, "str"),
        ('Match("wordle", width=4)', TypeError, "no option"),
        ('Match("wordle", hard="no")', TypeError, "True or False"),
        ('Match("wordle", chances=6.5)', TypeError, "an int, not float"),
        ('Match("wordle", chances=10**30)', ValueError, "not between 1 and 50"),
        ('Match("wordle", secret=b"crane")', TypeError, "a str, not bytes"),
        ('Match("wordle", words=[1])', TypeError, "Each item of words"),
        ('Match("wordle", words=itertools.repeat("crane"))', ValueError, "16 MiB"),
        ('Match("wordle", seed=-1)', ValueError, "seed"),
        ('Match("wordle", players=["a"] * 300)', ValueError, "no seat"),
        ('Match("wordle", players=[None])', TypeError, "A player"),
        ('Match("wordle", players=[{"computer": "best"}])', ValueError, "no level"),
        ('Match("wordle", players="ab")', TypeError, "players must be a list"),
        (
            'Match("wordle", players=[{"computer": "easy", "name": "Bot"}])',
            TypeError,
            "no other key",
        ),
        ('Match("tic-tac-toe", first=1)', TypeError, "first must be a str"),
        ('parlour.env("wordle", seed=1)', TypeError, "in reset"),
        ('Match("tic-tac-toe", first="R")', ValueError, "Nobody plays"),
        ('Match("tic-tac-toe").play(None)', TypeError, "not NoneType"),
        ('Match("tic-tac-toe").play(True)', TypeError, "not bool"),
        ('Match("tic-tac-toe").play("\\ud800")', UnicodeEncodeError, "surrogate"),
        ('Match("tic-tac-toe").play(10**30)', parlour.Refusal, "not between"),
        ('Match("tic-tac-toe").view(2)', ValueError, "no seat 2"),
        ('Match("tic-tac-toe").resign(-1)', ValueError, "no seat -1"),
        ('Match.load("nonsense")', ValueError, "not a save"),
    ],
)
def test_a_bad_argument_raises(call: str, error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        eval(call)


def test_a_seat_takes_its_own_events() -> None:
    game, twin = played("tic-tac-toe", "1"), played("tic-tac-toe", "1")
    with pytest.raises(ValueError):
        game.take_events(2)
    assert game.take_events(1) == twin.take_events() != []
    assert game.take_events() == []


def test_ctrl_c_stops_a_search_and_no_move_is_made() -> None:
    save = Path(__file__).parents[3] / "tests/fixtures/save-1-unreachable.txt"
    match = Match.load(save.read_text(encoding="utf-8"))
    before = match.view()["screen"]
    # A job in the background starts with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        match.play_computer()
    assert match.view()["screen"] == before
