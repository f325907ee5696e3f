// Slow work is made slow by hand, so that no test depends on the machine's speed.

import { button, expect, FILE, moves, open, place, runOutOfTime, test } from "./page";

test("the computer does not wait for a review or hints that never come", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(message: unknown): void {
        if (typeof message !== "string" || !/"(branches|review)"/.test(message)) super.postMessage(message);
      }
    };
  });
  await open(page, "play=babylon&players=human-human&moves=1-2");
  await button(page, "Hints").click();
  await button(page, "Review").click();
  await page.getByLabel("Player on the right").selectOption("perfect");
  await expect(moves(page)).toHaveCount(2);
  await place(page, 12).click();
  await page.locator(".pile.target").first().click();
  await expect(moves(page)).toHaveCount(4);
});

test("a grid that runs out of time keeps what it found", async ({ page }) => {
  await runOutOfTime(page, "partial", 10);
  await open(page, "experiment=babylon&tab=equalColours");
  await expect(page.getByRole("alert")).toContainText("gagnant babylon table");
  await expect(page.getByRole("alert")).not.toContainText("--time-limit");
  await expect(button(page, "1, the first player wins (1A, 1B, 1C, 1D)")).toBeVisible();
  await expect(button(page, "?, not solved (5A, 5B, 5C, 5D)")).toBeVisible();
});

test("a slow start is not told that its browser is too old, but a failed one is", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => new Promise((_, fail) => addEventListener("click", () => fail(new Error())));
  });
  await page.goto(FILE);
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.locator("#unable")).toHaveCSS("display", "none");
  await page.mouse.click(5, 5);
  await expect(page.getByText("in a browser from 2023")).toBeVisible();
});
