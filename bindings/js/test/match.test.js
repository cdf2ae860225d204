import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { execPath } from "node:process";
import { mock, test } from "node:test";
import { inspect } from "node:util";
import { games, Match, Refusal } from "parlour";

function played(game, moves, options) {
  const match = new Match(game, options);
  for (const move of moves.split(" ")) match.play(move);
  return match;
}

test("a game is played to its end", () => {
  const game = played("connect-four", "1 2 1 2 1 2", { players: ["Jim", "Bob"] });
  assert.deepEqual([game.status, game.turn, game.winner], ["playing", 0, null]);
  game.play(1);
  assert.deepEqual([game.status, game.turn, game.winner, game.moves()], ["won", null, 0, []]);
  assert.match(`${game}`, /Jim won!$/);
});

test("a refusal has its fields, and changes nothing", () => {
  const game = played("wordle", "speed", { secret: "erase", hard: true });
  const expected = { name: "Refusal", code: "hard-mode", fields: { letter: "e", count: 2 } };
  assert.throws(() => game.play("crest"), expected);
  assert.throws(() => game.check("crest"), Refusal);
  assert.deepEqual(game.view().history, ["speed"]);
  assert.throws(() => new Match("tic-tac-toe", { first: "O" }).play(5, 0), { code: "not-your-turn" });
});

test("events, undo, hints and the computer", () => {
  const game = played("tic-tac-toe", "1", { players: ["Jim", { computer: "perfect" }] });
  game.takeEvents();
  game.advance();
  assert.deepEqual(game.takeEvents().map(({ event }) => event), ["played", "shown", "turn"]);
  game.undo();
  assert.deepEqual(game.view(0).history, []);
  const late = played("tic-tac-toe", "1 4 2 5");
  assert.equal(late.hint().input, "3");
  late.playComputer("easy");
  assert.deepEqual([late.winner, late.hint()], [0, null]);
  late.restart();
  late.resign();
  assert.equal(late.winner, 1);
});

test("each kind of option is taken as JavaScript has it", () => {
  const secret = (date) => new Match("wordle", { date }).save().match(/secret (.*)/)[1];
  assert.equal(secret(new Date(2027, 0, 31, 23, 59)), secret("2027-01-31"));
  assert.equal(played("hangman", "game", { secret: "game", wholeWord: true, chances: undefined }).status, "won");
  assert.equal(new Match("tic-tac-toe", { grid: ["XX.", "OO.", "..."] }).moves().join(""), "36789");
  assert.equal(played("wordle", "ARBOL", { words: new Set(["árbol"]), language: "es" }).status, "won");
});

test("the types name every option of every game", () => {
  const types = readFileSync(new URL("../lib/index.d.ts", import.meta.url), "utf8");
  for (const key of games().flatMap(({ options }) => options)) {
    assert.ok(types.includes(`  ${key.replace(/-./g, (it) => it[1].toUpperCase())}?:`), key);
  }
});

test("a copy goes its own way", () => {
  const game = played("hangman", "m", { secret: "game" });
  for (const other of [game.clone(), Match.load(game.save())]) {
    for (const letter of "gae") other.play(letter);
    assert.deepEqual([other.status, game.status], ["won", "playing"]);
  }
});

test("each load draws another secret", () => {
  const script = 'import { Match } from "parlour"; console.log(new Match("wordle").save().match(/secret .*/)[0])';
  const draw = () => execFileSync(execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  assert.ok(new Set([draw(), draw(), draw(), draw()]).size > 1);
});

test("the clock is the host's", () => {
  let now = 5_000;
  const clock = mock.method(performance, "now", () => now);
  const game = new Match("hangman");
  now += 12_500;
  assert.equal(game.view().seconds, 12);
  clock.mock.restore();
});

test("too many matches are refused, until some are freed", () => {
  const open = [new Match("tic-tac-toe")];
  assert.throws(() => {
    while (open.length <= 200_000) open.push(open[0].clone());
  }, /RangeError: 200000 matches are open/);
  for (const match of open) match.free();
  assert.equal(new Match("tic-tac-toe").turn, 0);
});

test("a bad argument throws, and the engine goes on", () => {
  const board = new Match("tic-tac-toe");
  const freed = new Match("wordle");
  assert.equal(inspect(freed), "Match <wordle: Your turn.>");
  freed[Symbol.dispose]();
  freed.free();
  for (const [call, name, message] of [
    [() => new Match("chess"), "RangeError", /There is no game/],
    [() => new Match(), "TypeError", /The game must be a string/],
    [() => new Match("wordle", "crane"), "TypeError", /an object, not string/],
    [() => new Match("hangman", { width: 4 }), "TypeError", /no option "width".*wholeWord/],
    [() => new Match("wordle", { hard: "no" }), "TypeError", /a boolean/],
    [() => new Match("wordle", { chances: 6.5 }), "RangeError", /not a whole number/],
    [() => new Match("wordle", { words: [1] }), "TypeError", /Each item of words/],
    [() => new Match("wordle", { date: new Date(NaN) }), "RangeError", /date/],
    [() => new Match("wordle", { seed: -1 }), "RangeError", /seed/],
    [() => new Match("wordle", { seed: 2n ** 64n }), "RangeError", /seed/],
    [() => new Match("wordle", { seed: "1" }), "TypeError", /seed/],
    [() => new Match("wordle", { players: Array(300).fill("a") }), "RangeError", /no seat/],
    [() => new Match("wordle", { players: [null] }), "TypeError", /A player/],
    [() => new Match("tic-tac-toe", { first: "R" }), "RangeError", /Nobody plays/],
    [() => board.play(), "TypeError", /not undefined/],
    [() => board.play("\ud800"), "Refusal", /not a whole number/],
    [() => board.play("1".repeat(2 ** 27 + 1)), "RangeError", /characters/],
    [() => board.view(0.5), "RangeError", /no such seat/],
    [() => board.resign("0"), "TypeError", /A seat/],
    [() => board.playComputer("best"), "RangeError", /no level/],
    [() => Match.load("nonsense"), "RangeError", /not a save/],
    [() => JSON.stringify({ board }), "TypeError", /save/],
    [() => new Match("wordle", { players: [{ computer: "easy", name: "Bot" }] }), "TypeError", /no other key/],
    [() => freed.moves(), "TypeError", /freed/],
  ]) {
    assert.throws(call, { name, message });
  }
  board.play(5);
  assert.equal(board.turn, 1);
});
