import js from "@eslint/js";
import typescript from "typescript-eslint";

const names = [
  "AbortController", "ClipboardEvent", "DataTransfer", "MutationObserver", "btoa", "console", "document",
  "fetch", "localStorage", "performance", "process",
];

export default typescript.config(
  js.configs.recommended,
  {
    files: ["web/src/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: "web/tsconfig.json" } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // Whatever a puzzle says must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  {
    files: ["bench/*.js", "tests/**/*.js"],
    languageOptions: { globals: Object.fromEntries(names.map((name) => [name, "readonly"])) },
  },
  { rules: { "max-len": ["error", 110], eqeqeq: "error", semi: "error" } },
);
