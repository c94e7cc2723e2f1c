import js from "@eslint/js";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  // tsc finds undefined names, and knows which names each script has.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
