import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { initSync } from "../wasm/parlour.js";

// Next.js would turn `new URL(path, import.meta.url)` into an address for browsers.
const engine = join(fileURLToPath(import.meta.url), "../../wasm/parlour_bg.wasm");
initSync({ module: readFileSync(engine) });

export { games, Match } from "./match.js";
export { Refusal } from "./errors.js";
