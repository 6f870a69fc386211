import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  // `cargo xtask hosts` runs those.
  testIgnore: "hosts/**",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1180, height: 820 },
    locale: "en-GB",
    // Only the offline tests need one, and installing it takes time.
    serviceWorkers: "block",
    // The headless shell would snap letters to whole pixels, which phones and tablets do not.
    launchOptions: { executablePath: process.env.KNOBEL_CHROMIUM, args: ["--font-render-hinting=none"] },
  },
});
