import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

/** @param {string[]} programs The first of these on the PATH is launched. */
function launchOptions(...programs) {
  const search = programs.map((program) => `command -v ${program}`).join(" || ");
  return {
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", search]).toString().trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  };
}

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  projects: [
    { name: "server", testIgnore: "offline.spec.js" },
    // The page is the same on both, so the site repeats only the tests in which its back end matters.
    // Only the offline tests pay for the service worker's copy of the app.
    { name: "site", testIgnore: "offline.spec.js", grep: /@site/, use: { serviceWorkers: "block" } },
    // Installing is the whole browser's work.
    {
      name: "site-offline",
      testMatch: "offline.spec.js",
      use: { serviceWorkers: "block", launchOptions: launchOptions("chromium") },
    },
  ],
  use: {
    actionTimeout: 60_000,
    locale: "ja-JP",
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    // The shell is the same engine without the browser's windows, and much quicker.
    launchOptions: launchOptions("chromium-headless-shell", "chromium"),
  },
});
