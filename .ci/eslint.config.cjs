const js = require("@eslint/js");

const globals = { require: "readonly", process: "readonly", module: "writable" };

module.exports = [
  js.configs.recommended,
  { languageOptions: { ecmaVersion: 2020, sourceType: "script", globals } },
  // The judge calls `solution`.
  { rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] } },
];
