import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  {
    files: ["static/**/*.js"],
    // The newest syntax that the oldest supported tablets run.
    languageOptions: { ecmaVersion: 2021, sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } },
  },
  { files: ["static/scripts/{startup,picture}.js"], languageOptions: { globals: { knobelOffline: "readonly", knobelFiles: "readonly", knobelPlatform: "readonly", knobelFrames: "readonly", knobelTexts: "readonly" } } },
  { files: ["static/worker/*.js"], languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly" } } },
  { files: ["e2e/**/*.js", "bench/*.js", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
