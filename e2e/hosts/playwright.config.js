import config from "../../playwright.config.js";

export default { ...config, testDir: ".", testIgnore: [], outputDir: "../../test-results", workers: 1, timeout: 180_000 };
