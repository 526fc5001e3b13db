import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/lib/browsers.js";

// tests/browser/support.js serves dist/ on a free port and sets `baseURL`.
export default defineConfig({
  testDir: "tests/browser",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    launchOptions: chromiumOptions(),
  },
});
