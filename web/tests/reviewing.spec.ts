// What is said of a game is about that game, in the names on the screen.

import { button, expect, moves, open, status, test } from "./page";

test("a game lost from the start says so, and offers the other seat", async ({ page }) => {
  await open(page, "play=babylon&start=3A&moves=1-2.3-2");
  await expect(page.locator(".findings")).toContainText("whoever starts loses");
  await button(page, "Play again, and let the computer start").click();
  await expect(status(page)).toHaveText("Your turn");
  await expect(moves(page)).toHaveCount(1);
});

test("each of two mistakes in a row is explained when it is chosen", async ({ page }) => {
  await open(page, "play=boxes&start=9+1+2+5+3+1&players=human-human&moves=6.5.1.2.3.4");
  for (const move of [1, 2, 1]) {
    await moves(page)
      .nth(move - 1)
      .getByRole("button")
      .click();
    await expect(page.locator(".findings strong")).toContainText(`Move ${move} was a mistake`);
  }
  await button(page, "Show the decisive mistake").click();
  await expect(page.locator(".findings strong")).toContainText("Move 2 was a mistake");
  await expect(page.locator(".box.pointed")).toHaveAccessibleName(/^Box 1:/);
});

test("the review calls the players as the screen does", async ({ page }) => {
  await open(page, "play=babylon&start=3A,3B&starter=2&moves=1-2.3-2.4-5.6-5.2-5");
  await expect(page.locator(".findings p")).toHaveText("The decisive mistake was move 2 (You).");
  await open(page, "play=boxes&start=9+1+2+5+3+1&players=human-human&moves=6.5.1.2.3.4");
  await expect(page.locator(".findings p")).toContainText(/\(Purple\) and €\d+ \(Orange\)/);
});

test("a move followed in Analyse leaves its trace, and the players keep their seats", async ({ page }) => {
  await open(page, "analyse=babylon");
  await page.locator(".branch").first().click();
  await expect(page.locator(".trail li")).toHaveText([/^1st A → \w$/, "the second player is to move"]);
  await expect(page.locator(".headline h2")).toContainText("the second player wins");
  await button(page, "Take back").click();
  await expect(page.locator(".pile")).toHaveCount(12);

  await open(page, "analyse=boxes&start=12+23+54+9+34+45");
  await page.locator(".branch").first().click();
  await expect(page.locator(".box")).toHaveCount(5);
  await expect(page.locator(".headline h2")).toContainText(/first player.*111.*66/);
});

test("a win without a guarantee is said to be this row's alone", async ({ page }) => {
  await open(page, "experiment=boxes&start=12+23+54+9+34+45");
  await expect(page.locator(".result [role=status] > *")).toContainText([
    /wins/,
    /on this row/,
    /no guarantee/,
  ]);
});
