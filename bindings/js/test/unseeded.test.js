import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("on bare WebAssembly, Rust draws nothing without a seed", () => {
  execSync("cargo build --quiet --example unseeded --target wasm32-unknown-unknown --target-dir target");
  const module = new WebAssembly.Module(readFileSync("target/wasm32-unknown-unknown/debug/examples/unseeded.wasm"));
  assert.equal(new WebAssembly.Instance(module).exports.main(0, 0), 0);
});
