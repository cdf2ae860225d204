// Makes parlour.html: one file, with the engine in it, that works straight from the disk.

import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const engine = readFileSync(new URL(import.meta.resolve("parlour/parlour_bg.wasm")), "base64");
const { outputFiles } = buildSync({ entryPoints: ["play.js"], bundle: true, format: "esm", write: false });
const script = outputFiles[0].text.replace('"parlour_bg.wasm"', `"data:application/wasm;base64,${engine}"`);
const page = readFileSync("page.html", "utf8")
  .replace("/* boards */", () => readFileSync("../../../crates/html/src/board.css", "utf8"))
  .replace("/* script */", () => script);
writeFileSync("parlour.html", page);
