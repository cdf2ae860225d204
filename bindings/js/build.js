// Fills wasm/, and copies in the licences. It needs Rust's wasm32-unknown-unknown target and wasm-bindgen.

import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { basename } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const LICENCES = [
  "LICENSE-MIT",
  "LICENSE-APACHE",
  "crates/engine/data/words/SCOWL-COPYRIGHT",
  "crates/engine/data/languages/ICU-COPYRIGHT",
];

/** @param {string} line */
function run(line) {
  const [command, ...words] = line.split(" ");
  execFileSync(command, words, { stdio: ["ignore", 2, 2] });
}

run(`cargo build --profile wasm --target ${TARGET} --target-dir target`);
run(
  "wasm-bindgen --target web --remove-name-section --remove-producers-section --out-dir wasm " +
    `--out-name parlour target/${TARGET}/wasm/parlour_js.wasm`,
);
for (const path of LICENCES) copyFileSync(`../../${path}`, basename(path));
