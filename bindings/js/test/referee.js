// The package, behind the protocol of `parlour verify`.

import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { games, Match, Refusal } from "parlour";

const MARKS = Object.fromEntries(games().map(({ name, marks }) => [name, marks]));
const COLOURS = { green: "G", yellow: "Y", gray: "-" };

function standing(match) {
  const [{ layout, rows }, marks] = [match.view().screen, MARKS[match.game]];
  const blank = marks.length > 0 ? "." : "_";
  const sign = (cell) => (layout === "tiles" ? (COLOURS[cell.tone] ?? "") : cell.text || blank);
  const board = rows.map((row) => row.map(sign).join("")).filter(Boolean);
  return { status: match.status, turn: marks[match.turn], winner: marks[match.winner], board };
}

let match;
for await (const line of createInterface({ input: stdin })) {
  const { op, game, input, ...options } = JSON.parse(line);
  try {
    if (op === "new") match = new Match(game, options);
    else match.play(input);
    console.log(JSON.stringify({ ok: true, ...standing(match) }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.log(JSON.stringify({ ok: false, code: error.code, ...standing(match) }));
  }
}
