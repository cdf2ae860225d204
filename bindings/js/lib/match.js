// index.d.ts describes all that is here.

import { games as listed, RawMatch } from "../wasm/parlour.js";
import { attempt, mistyped, text } from "./errors.js";
import { start } from "./setup.js";

/** @import * as api from "./index.js" */

/** @type {typeof api.games} */
export const games = () => JSON.parse(listed());

/** @implements {api.Match} */
export class Match {
  /** @type {RawMatch | undefined} */
  #held;

  /**
   * @param {string | RawMatch} game
   * @param {api.Options} options
   */
  constructor(game, options = {}) {
    this.#held = game instanceof RawMatch ? game : start(game, options);
  }

  /** @param {string} save */
  static load(save) {
    return new Match(attempt(() => RawMatch.load(text("A save", save))));
  }

  get #raw() {
    if (!this.#held) throw new TypeError("This match has been freed.");
    return this.#held;
  }

  /** @returns {{ status: api.Status, seat: number }} */
  get #standing() {
    return JSON.parse(this.#raw.status());
  }

  get game() {
    return this.#raw.game();
  }

  get status() {
    return this.#standing.status;
  }

  get turn() {
    const { status, seat } = this.#standing;
    return status === "playing" ? seat : null;
  }

  get winner() {
    const { status, seat } = this.#standing;
    return status === "won" ? seat : null;
  }

  /** @type {api.Match["play"]} */
  play(move, seat) {
    attempt(() => this.#raw.play(typed(move), numbered(seat)));
  }

  /** @type {api.Match["check"]} */
  check(move, seat) {
    attempt(() => this.#raw.check(typed(move), numbered(seat)));
  }

  moves() {
    return JSON.parse(this.#raw.moves());
  }

  /** @type {api.Match["view"]} */
  view(seat) {
    return JSON.parse(attempt(() => this.#raw.view(numbered(seat))));
  }

  /** @type {api.Match["takeEvents"]} */
  takeEvents(seat) {
    return JSON.parse(attempt(() => this.#raw.take_events(numbered(seat))));
  }

  advance() {
    this.#raw.advance();
  }

  playComputer(level = "perfect") {
    attempt(() => this.#raw.play_computer(text("A level", level)));
  }

  hint() {
    return JSON.parse(this.#raw.hint());
  }

  undo() {
    attempt(() => this.#raw.undo());
  }

  /** @type {api.Match["resign"]} */
  resign(seat) {
    attempt(() => this.#raw.resign(numbered(seat)));
  }

  restart() {
    attempt(() => this.#raw.restart());
  }

  save() {
    return this.#raw.save();
  }

  clone() {
    return new Match(attempt(() => this.#raw.copy()));
  }

  toString() {
    return this.#raw.text();
  }

  /** @returns {never} */
  toJSON() {
    throw new TypeError("A match is not JSON. Keep its save(), which holds the secret, or send its view().");
  }

  [Symbol.for("nodejs.util.inspect.custom")]() {
    return this.#held ? `Match <${this.game}: ${this.view().headline}>` : "Match <freed>";
  }

  [Symbol.dispose]() {
    this.free();
  }

  free() {
    this.#held?.free();
    this.#held = undefined;
  }
}

/** @param {unknown} move */
function typed(move) {
  if (typeof move === "number") return String(move);
  if (typeof move === "string") return text("A move", move);
  throw mistyped("A move", "a string or a number", move);
}

/** @param {unknown} seat */
function numbered(seat) {
  if (seat == null || typeof seat === "number") return seat ?? undefined;
  throw mistyped("A seat", "a number", seat);
}
