import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // The scripts of one folder are joined, and so share their top-level names.
  { files: ["crates/**/*.js"], languageOptions: { sourceType: "script" } },
];
