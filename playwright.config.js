import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/lib/browsers.js";

const launchOptions = chromiumOptions();
// Chromium shades an edge differently when it repaints only part of a tile, so without this a
// screenshot depends on what was drawn before it.
launchOptions.args.push("--disable-partial-raster");

// tests/browser/support.js serves dist/ on a free port and sets `baseURL`.
export default defineConfig({
  testDir: "tests/browser",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  reporter: "list",
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    launchOptions,
  },
});
