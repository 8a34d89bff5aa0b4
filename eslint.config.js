import js from "@eslint/js";

export default [
  { ignores: [".venv/", "templates/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // tsc does this, and knows which globals a page has and which a test has.
      "no-undef": "off",
    },
  },
  // It has to run in the browsers that it warns of.
  { files: ["static/js/start.js"], rules: { "no-var": "off" } },
];
