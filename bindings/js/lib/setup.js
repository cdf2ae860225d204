// Options, read as the settings of a match.

import { Setup } from "../wasm/parlour.js";
import { attempt, mistyped, text } from "./errors.js";

/** @import { Options } from "./index.js" */

/**
 * @param {unknown} game
 * @param {Options} options
 */
export function start(game, options) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw mistyped("The options", "an object", options);
  }
  const { players, first, seed, ...others } = options;
  const setup = attempt(() => new Setup(text("The game", game), seedOf(seed)));
  try {
    return attempt(() => {
      seat(setup, players ?? []);
      if (first != null) setup.first(text("first", first));
      for (const [name, value] of Object.entries(others)) set(setup, name, value);
      return setup.start();
    });
  } finally {
    setup.free();
  }
}

/** @param {unknown} seed */
function seedOf(seed) {
  if (seed == null) return crypto.getRandomValues(new BigUint64Array(1))[0];
  if (typeof seed !== "number" && typeof seed !== "bigint") {
    throw mistyped("seed", "a number or a bigint", seed);
  }
  if (seed < 0 || (typeof seed === "number" ? !Number.isSafeInteger(seed) : seed >= 2n ** 64n)) {
    throw new RangeError("seed must be a whole number from 0 to 2 ** 53 - 1, or a bigint below 2n ** 64n.");
  }
  return BigInt(seed);
}

/**
 * @param {Setup} setup
 * @param {unknown} players
 */
function seat(setup, players) {
  if (!Array.isArray(players)) throw mistyped("players", "an array", players);
  for (const [seat, player] of players.slice(0, 256).entries()) {
    if (typeof player === "string") setup.person(seat, text("A name", player));
    else if (Object.keys(player ?? {}).join() === "computer") setup.computer(seat, text("A level", player.computer));
    else throw new TypeError("A player must be a name, or { computer: LEVEL } with no other key.");
  }
}

/**
 * Gives an option as text, which its game reads and checks.
 * @param {Setup} setup
 * @param {string} name
 * @param {unknown} value
 */
function set(setup, name, value) {
  const key = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const kind = setup.kind(key);
  if (kind === undefined) {
    const { title, options } = JSON.parse(setup.info());
    const known = options.join(", ").replace(/-./g, (/** @type {string} */ it) => it[1].toUpperCase());
    throw new TypeError(`A game of ${title} has no option ${JSON.stringify(name)}. It takes ${known}.`);
  }
  if (value != null) setup.set(key, text(name, spelt(name, kind, value)));
}

/**
 * @param {string} name
 * @param {string} kind
 * @param {{}} value
 */
function spelt(name, kind, value) {
  if (kind === "flag" || kind === "number") {
    const type = kind === "flag" ? "boolean" : "number";
    if (typeof value !== type) throw mistyped(name, `a ${type}`, value);
    return String(value);
  }
  if (kind === "date" && value instanceof Date) {
    const parts = [value.getFullYear(), value.getMonth() + 1, value.getDate()];
    return parts.map((part) => String(part).padStart(2, "0")).join("-");
  }
  if (kind === "lines" && typeof value !== "string") {
    if (!(Symbol.iterator in Object(value))) throw mistyped(name, "an array of strings, or a string", value);
    return Array.from(/** @type {Iterable<unknown>} */ (value), (line) => text(`Each item of ${name}`, line)).join("\n");
  }
  return value;
}
