import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.CHROMIUM ??
    PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found)
    throw new Error(
      "The page's tests need Chromium or Chrome: put it on the PATH, or set CHROMIUM to its path.",
    );
  return found;
}

export default defineConfig({
  testDir: "tests",
  reporter: "dot",
  forbidOnly: true,
  // Generous, so that a busy machine fails no test. Nothing here measures speed.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1366, height: 768 },
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium() },
  },
});
