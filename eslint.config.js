import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // These are no modules, so that they also run in a page that was opened from a file.
  { files: ["booty/publish/book/static/*.js"], languageOptions: { sourceType: "script" } },
];
