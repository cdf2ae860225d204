import { readFileSync } from "node:fs";
import { initSync } from "../wasm/parlour.js";

initSync({ module: readFileSync(new URL("../wasm/parlour_bg.wasm", import.meta.url)) });

export { games, Match } from "./match.js";
export { Refusal } from "./errors.js";
