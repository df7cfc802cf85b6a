import js from "@eslint/js";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const secureContextOnly = ["clipboard", "wakeLock", "serviceWorker", "share", "locks", "randomUUID", "subtle"];

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021 },
    rules: {
      "no-undef": "off", // tsc knows the browser's names
      "eqeqeq": "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-len": ["error", { code: 120, tabWidth: 2 }],
      "quotes": ["error", "double"], // the test of the translations finds phrases by their quotes
      // The page is served as it is written and has 100 KB, so it takes the shorter of each pair of usual styles.
      "semi": ["error", "never"],
      "arrow-parens": ["error", "as-needed"],
      "object-curly-spacing": ["error", "never"],
      "comma-dangle": ["error", "never"],
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Players' text must stay text." })),
        ...secureContextOnly.map((property) => ({ property, message: "The page is served over plain http." })),
      ],
    },
  },
];
