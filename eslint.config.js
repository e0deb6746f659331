import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "fuzz/"] },
  js.configs.recommended,
  // A terminal's sequences are made of control characters.
  { rules: { "no-control-regex": "off", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
