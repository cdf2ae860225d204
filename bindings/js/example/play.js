// All four games on one page. It draws whatever screen the engine gives, and knows no rule.

import { games, Match, Refusal } from "parlour";

/** @import { Cell, Level, Screen } from "parlour" */

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const TONES = { empty: "", plain: "p", first: "a", second: "b", green: "g", yellow: "y", gray: "n" };
/** @type {Match} */
let match;
/** The letters of a guess that has yet to be entered. */
let typed = "";

function start() {
  const info = games().find(({ name }) => name === part("game").value) ?? games()[0];
  const computer = /** @type {Level | ""} */ (part("opponent").value);
  const isDuel = info.marks.length > 1;
  match?.free();
  match = new Match(info.name, { players: isDuel && computer ? ["You", { computer }] : [] });
  part("opponents").hidden = !isDuel;
  part("undo").hidden = !info.undo;
  part("rules").textContent = info.rules;
  typed = "";
  draw("");
}

/**
 * Shows what an action did, or why it was refused, and then lets the computer think.
 * @param {() => string | void} action
 */
function act(action) {
  try {
    draw(action() ?? "");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draw(error.message);
  }
  setTimeout(() => {
    if (match.turn === null || !match.view().players[match.turn].level) return;
    match.advance();
    draw("");
  }, 50);
}

/**
 * A key, of the page or of the keyboard. Where a move is one character, that plays it.
 * @param {string} key
 */
function press(key) {
  const length = match.view().screen.move_length ?? Infinity;
  if (key === "Backspace") typed = typed.slice(0, -1);
  else if (key !== "Enter" && typed.length < length) typed += key;
  act(() => {
    if (key === "Backspace" || (key !== "Enter" && length > 1)) return;
    const move = typed;
    if (length === 1) typed = "";
    match.play(move);
    typed = "";
  });
}

/**
 * @param {Cell} cell
 * @param {string} name
 * @param {() => void} choose
 */
function button({ text, tone, changed, winning }, name, choose) {
  const element = document.createElement("button");
  element.id = name;
  element.textContent = text;
  element.className = [TONES[tone], changed && "c", winning && "w"].filter(Boolean).join(" ");
  element.ariaLabel = [name, text !== name && text, ["green", "yellow", "gray"].includes(tone) && tone]
    .filter(Boolean)
    .join(", ");
  element.onclick = choose;
  // A click leaves the focus where it was, so that Enter enters the guess.
  element.onmousedown = (event) => event.preventDefault();
  return element;
}

/** @param {Screen} screen */
function rows({ rows, layout }) {
  const next = layout === "tiles" ? rows.findIndex((cells) => !cells[0].text) : -1;
  return rows.map((cells, y) => {
    const row = document.createElement("div");
    for (const [x, cell] of cells.entries()) {
      // A place that is used up has no input, and the engine says why.
      const input = cell.input ?? String(layout === "grid" ? y * cells.length + x + 1 : x + 1);
      const text = y === next ? (typed[x] ?? "") : cell.text;
      const element = button({ ...cell, text }, `Row ${y + 1}, column ${x + 1}`, () => act(() => match.play(input)));
      element.disabled = layout === "tiles" || layout === "blanks";
      if (layout === "grid" && cell.input) Object.assign(element, { textContent: input, className: "number" });
      row.append(element);
    }
    return row;
  });
}

/** @param {string} message */
function draw(message) {
  const { headline, screen, status } = match.view();
  const focused = document.activeElement?.id;
  const editing = screen.layout === "tiles" ? ["Backspace", "Enter"] : [];
  const keys = [...screen.keys, ...editing.map((text) => /** @type {Cell} */ ({ text, tone: "empty" }))];
  const label = (/** @type {string} */ textContent) => Object.assign(document.createElement("span"), { textContent });
  part("board").className = `board ${screen.layout}`;
  part("board").style.setProperty("--places", String(screen.rows[0].length));
  part("board").replaceChildren(...rows(screen));
  part("columns").replaceChildren(...(screen.column_labels ?? []).map(label));
  part("keys").replaceChildren(...keys.map((key) => button(key, key.text, () => press(key.text))));
  part("prompt").textContent = status === "playing" ? `${screen.prompt}.` : "";
  part("hint").disabled = status !== "playing";
  part("headline").textContent = headline;
  part("chances").textContent = screen.chances === null ? "" : `Chances left: ${screen.chances}`;
  part("message").textContent = message;
  if (focused) part(focused)?.focus();
}

part("game").append(...games().map(({ name, title }) => new Option(title, name)));
part("choices").onchange = start;
part("choices").onsubmit = (event) => {
  event.preventDefault();
  start();
};
part("hint").onclick = () => act(() => match.hint()?.message);
part("undo").onclick = () => act(() => match.undo());
document.onkeydown = (event) => {
  const isEditing = typed !== "" && ["Backspace", "Enter"].includes(event.key);
  if (event.ctrlKey || event.metaKey || event.altKey || !(isEditing || /^[\p{L}\d]$/u.test(event.key))) return;
  event.preventDefault();
  press(event.key.length === 1 ? event.key.toLowerCase() : event.key);
};
start();
