import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "target", "test-results", "playwright-report", "e2e/offline/released"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // tsc checks names, in JavaScript too.
      "no-undef": "off",
      // A forgotten await makes an assertion that cannot fail.
      "@typescript-eslint/no-floating-promises": "error",
    },
  },
);
