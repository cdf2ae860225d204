import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { Wordle } from "./game.mjs";

let wordle = new Wordle("", []);

for await (const line of createInterface({ input: stdin })) {
  const { op, game, secret, words, input, ...options } = JSON.parse(line);
  if (op === "new" && (game !== "wordle" || Object.keys(options).length > 0)) {
    console.log(JSON.stringify({ ok: false, code: "unsupported" }));
    continue;
  }
  if (op === "new") wordle = new Wordle(secret, words);
  const ok = op === "new" || wordle.guess(input);
  console.log(JSON.stringify({ ok, status: wordle.status, board: wordle.rows }));
}
