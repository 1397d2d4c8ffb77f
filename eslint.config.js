import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // The page's scripts share one scope, whose names TypeScript checks.
  {
    files: ["web/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  ...typescript.configs.strict.map((rules) => ({ ...rules, files: ["bindings/**/*.ts"] })),
  // The generator writes a reader and a writer for every struct, and the bundler drops spare ones.
  {
    files: ["bindings/**/generated/*.ts"],
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { varsIgnorePattern: "^(read|write)" }],
    },
  },
];
