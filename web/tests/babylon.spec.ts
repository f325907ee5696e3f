import type { Page } from "@playwright/test";
import { button, download, expect, FILE, moves, open, place, playOut, settled, status, test } from "./page";

const TWO_PEOPLE = "play=babylon&players=human-human";

async function drag(page: Page, from: number, to: number): Promise<void> {
  await place(page, from).hover();
  await page.mouse.down();
  await place(page, to).hover({ force: true });
  await page.mouse.up();
}

test("the page opens on the boxed game, which the computer wins as second player", async ({ page }) => {
  await open(page, "");
  await expect(page.locator(".pile")).toHaveCount(12);
  await expect(page.locator(".mark")).toHaveCount(0);
  await button(page, "Hints").click();
  await playOut(page, async () => {
    await expect(page.locator(".pile .mark.bad").first()).toBeVisible();
    await expect(page.locator(".mark.good")).toHaveCount(0);
    await page.locator(".pile:has(.mark)").first().click();
    await page.locator(".pile.target").first().click();
  });
  await expect(status(page)).toHaveText("The computer wins");
  await expect(page.locator(".hints blockquote")).not.toBeEmpty();
});

test("following the hints wins the boxed game as second player", async ({ page }) => {
  await open(page, "play=babylon");
  await button(page, "Let the other player start").click();
  await button(page, "Hints").click();
  await playOut(page, async () => {
    await page.locator(".pile:has(.good)").first().click();
    await page.locator(".pile.target:has(.good)").first().click();
  });
  await expect(status(page)).toHaveText("You win!");
});

test("a whole game by dragging, with an illegal move refused", async ({ page }) => {
  await open(page, `${TWO_PEOPLE}&start=3A,B`);
  await drag(page, 1, 2);
  await drag(page, 2, 4);
  await expect(page.locator(".refusal")).toContainText("A2");
  await expect(moves(page)).toHaveCount(1);
  await drag(page, 4, 3);
  await drag(page, 3, 2);
  await expect(status(page)).toHaveText("Purple wins");
  await expect(page.locator(".pile")).toHaveAccessibleName("B4, waves, height 4");
});

test("a whole game by keyboard alone", async ({ page }) => {
  await open(page, `${TWO_PEOPLE}&start=2A,2B`);
  while ((await page.locator(".pile:focus").count()) === 0) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator(".pile.target")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expect(page.locator(".pile.target")).toHaveCount(0);
  const keys = "Home Enter ArrowRight Enter  ArrowRight Space ArrowRight Space  Enter ArrowLeft Enter";
  for (const key of keys.split(/ +/)) await page.keyboard.press(key);
  await expect(status(page)).toHaveText("Purple wins");
  await expect(page.locator(".pile")).toBeFocused();
});

test.describe("on a phone, with motion", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: "no-preference" });
  test("two taps make a move, which is animated", async ({ page }) => {
    await open(page, TWO_PEOPLE);
    await expect(page.locator(".hand")).toBeVisible();
    await page.evaluate(() => {
      Element.prototype.animate = function (this: Element) {
        this.setAttribute("data-animated", "");
        return new Animation();
      };
    });
    await place(page, 1).tap();
    await place(page, 12).tap();
    await expect(place(page, 12)).toHaveAccessibleName(/^A2/);
    await expect(page.locator(".latest [data-animated]")).toHaveCount(1);
    await expect(page.locator(".hand")).toHaveCount(0);
  });
});

test("nothing moves for a reader who asks for reduced motion", async ({ page }) => {
  await open(page, TWO_PEOPLE);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("misère gives the game to the other player", async ({ page }) => {
  await open(page, `${TWO_PEOPLE}&start=2A&misere=1&moves=1-2`);
  await expect(status(page)).toHaveText("Orange wins");
});

test("two computers play each other, and can be paused", async ({ page }) => {
  // No move is chosen before the pause, or a slow machine would find the game over.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(message: unknown): void {
        if (typeof message !== "string" || window.name === "paused") super.postMessage(message);
      }
    };
  });
  await page.goto(`${FILE}#play=babylon&start=3A,3B&players=random-perfect&v=1`);
  await button(page, "Pause").click();
  await settled(page);
  await page.evaluate(() => (window.name = "paused"));
  await button(page, "Carry on from here").click();
  await expect(status(page)).toHaveText("Orange wins");
});

test("the review finds the move that lost the game, and the better one", async ({ page }) => {
  await open(page, `${TWO_PEOPLE}&start=3A,3B&moves=1-2.3-2.4-5.6-5.2-5`);
  const bars = await page
    .locator(".strip-bars > span")
    .evaluateAll((spans) => spans.map((span) => span.classList[0]));
  expect(bars).toEqual(["side-1", "side-1", "side-0", "side-0", "side-0", "side-0"]);
  expect((await download(page, "Save")).toString()).toContain("3A, 3B");
  await button(page, "Show the decisive mistake").click();
  await expect(page.getByText("Move 2 was a mistake")).toBeVisible();
  await expect(page.locator(".arrow")).toBeAttached();
  await button(page, "Hints").click();
  await expect(page.locator(".pointed-to .mark.good")).toBeVisible();
  await button(page, "Play the better move").click();
  await expect(page.locator(".board")).toHaveAccessibleName(/2A2, 2B/);
});

test("in a Soluna match the loser starts a fresh toss, and four rounds win", async ({ page }) => {
  await open(page, `${TWO_PEOPLE}&start=2A&soluna=1&score=1-2&moves=1-2`);
  await button(page, "Next round").click();
  await expect(page.locator(".pile")).toHaveCount(12);
  await expect(status(page)).toHaveText("Orange to move");
  await expect(page).toHaveURL(/score=2-2/);
  await open(page, `${TWO_PEOPLE}&start=2A&soluna=1&score=1-3&starter=2&moves=1-2`);
  await expect(status(page)).toHaveText("Orange wins the match");
});

test("where it cannot solve, the computer says that it guesses", async ({ page }) => {
  await open(page, "play=babylon&start=4x20&starter=2");
  await expect(page.locator(".side .note")).toContainText(/guess/i);
});

for (const game of ["babylon", "boxes"]) {
  test(`every preset of ${game} opens a game`, async ({ page }) => {
    await open(page, `play=${game}`);
    await button(page, "New game").click();
    const count = await page.locator(".preset").count();
    const starts = new Set<string>();
    for (let index = 0; index < count; index++) {
      await page.locator(".preset").nth(index).click();
      await settled(page);
      await expect(status(page)).toHaveText("Your turn");
      starts.add(page.url().replace(/&seed=\d+/, ""));
      await button(page, "New game").click();
    }
    expect(starts.size).toBe(count);
    expect(count).toBeGreaterThan(8);
  });
}
