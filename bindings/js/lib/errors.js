/** @import * as api from "./index.js" */

/** @implements {api.Refusal} */
export class Refusal extends Error {
  /** @param {{ message: string, code: string, fields?: api.Fields }} refusal */
  constructor({ message, code, fields = {} }) {
    super(message);
    this.name = "Refusal";
    this.code = code;
    this.fields = fields;
  }
}

/**
 * Calls the engine, which throws JSON: a refusal as an object, and any other cause as a string.
 * @template T
 * @param {() => T} call
 */
export function attempt(call) {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const cause = JSON.parse(thrown);
    throw typeof cause === "string" ? new RangeError(cause) : new Refusal(cause);
  }
}

/**
 * @param {string} what
 * @param {string} wanted
 * @param {unknown} value
 */
export function mistyped(what, wanted, value) {
  const type = value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
  return new TypeError(`${what} must be ${wanted}, not ${type}.`);
}

/** More than the largest save. Longer text could exhaust the engine's memory as it is copied in. */
const LONGEST = 2 ** 27;

/**
 * @param {string} what
 * @param {unknown} value
 */
export function text(what, value) {
  if (typeof value !== "string") throw mistyped(what, "a string", value);
  if (value.length > LONGEST) throw new RangeError(`${what} is over ${LONGEST} characters.`);
  return value;
}
