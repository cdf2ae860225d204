// @ts-check
// Asks Cucumber's language service, which editors use, about our steps, with the settings that the
// repository gives an editor.
//
// node editor.mjs STEPS, from the repository's root, where STEPS is `parlour spec --steps --json`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import console from "node:console";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { argv } from "node:process";

const require = createRequire(import.meta.url);
const { ExpressionBuilder, getGherkinDiagnostics } = require("@cucumber/language-service");
const { WasmParserAdapter } = require("@cucumber/language-service/wasm");

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");
/** @type {(globs: string[]) => string[]} */
const files = (globs) =>
  execFileSync("git", ["ls-files", ...globs.map((glob) => `:(glob)${glob}`)], { encoding: "utf8" }).trim().split("\n");

const settings = JSON.parse(read(".vscode/settings.json"));
const adapter = new WasmParserAdapter(join(require.resolve("@cucumber/language-service"), "../../.."));
await adapter.init();
const sources = files(settings["cucumber.glue"]).map((uri) => ({ languageName: "rust", uri, content: read(uri) }));
const { expressionLinks, errors } = new ExpressionBuilder(adapter).build(sources, []);
assert.deepEqual(errors, []);

const expressions = new Map(expressionLinks.map(({ expression }) => [expression.source, expression]));
const steps = JSON.parse(read(argv[2]));
for (const { expression, example } of steps) {
  const shows = (/** @type {string} */ line) => expressions.get(expression)?.match(line.replace(/^\w+ /, ""));
  assert.ok(example.split("\n").some(shows), `${expression} is not found, or is not in ${example}`);
}

const features = files(settings["cucumber.features"]);
/** @type {(source: string) => string[]} */
const complaints = (source) => getGherkinDiagnostics(source, [...expressions.values()]).map(({ message }) => message);
assert.deepEqual(features.map(read).flatMap(complaints), []);
assert.deepEqual(complaints("Feature: A\n  Scenario: B\n    When I paly 5\n"), ["Undefined step: I paly 5"]);
console.log(`The language service finds ${steps.length} steps, and no undefined step in ${features.length} files`);
