import init from "../wasm/parlour.js";

await init();

export { games, Match } from "./match.js";
export { Refusal } from "./errors.js";
