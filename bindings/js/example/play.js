// All four games on one page. It draws whatever screen the engine gives, and knows no rule.

import { games, Match, Refusal } from "parlour";

/** @import { Cell, Level } from "parlour" */

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const TONES = { empty: "", plain: "p", first: "a", second: "b", green: "g", yellow: "y", gray: "n" };
/** @type {Match} */
let match;

function start() {
  const info = games().find(({ name }) => name === part("game").value) ?? games()[0];
  const computer = /** @type {Level | ""} */ (part("opponent").value);
  const isDuel = info.marks.length > 1;
  match?.free();
  match = new Match(info.name, { players: isDuel && computer ? ["You", { computer }] : [] });
  part("opponents").hidden = !isDuel;
  part("undo").hidden = !info.undo;
  part("rules").textContent = info.rules;
  part("guess").value = "";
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
 * @param {Cell} cell
 * @param {string} name
 * @param {(input: string) => void} choose
 */
function button(cell, name, choose) {
  const element = document.createElement("button");
  element.textContent = cell.text;
  element.className = [TONES[cell.tone], cell.changed && "c", cell.winning && "w"].filter(Boolean).join(" ");
  element.ariaLabel = `${name}${cell.text || "empty"}${["green", "yellow", "gray"].includes(cell.tone) ? `, ${cell.tone}` : ""}`;
  element.id = `cell ${name}${name ? "" : cell.text}`;
  element.ariaDisabled = String(cell.input === undefined);
  element.onclick = () => cell.input !== undefined && choose(cell.input);
  return element;
}

/** @param {string} message */
function draw(message) {
  const { headline, screen, status } = match.view();
  const focused = document.activeElement?.id;
  const play = (/** @type {string} */ input) => act(() => match.play(input));
  const type = (/** @type {string} */ letter) => (part("guess").value += letter);
  const rows = screen.rows.map((cells, y) => {
    const row = document.createElement("div");
    row.append(...cells.map((cell, x) => button(cell, `Row ${y + 1}, column ${x + 1}: `, play)));
    return row;
  });
  part("board").className = `board ${screen.layout}`;
  part("board").replaceChildren(...rows);
  part("keys").replaceChildren(...screen.keys.map((key) => button(key, "", screen.move_length === 1 ? play : type)));
  part("typing").hidden = screen.keys.length === 0 || status !== "playing";
  part("prompt").textContent = screen.prompt;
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
part("typing").onsubmit = (event) => {
  event.preventDefault();
  act(() => {
    match.play(part("guess").value);
    part("guess").value = "";
  });
};
part("hint").onclick = () => act(() => match.hint()?.message);
part("undo").onclick = () => act(() => match.undo());
start();
