// Nothing that was played or typed is lost.

import { button, download, expect, moves, open, settled, status, test } from "./page";

const LAST_ROUND =
  "play=babylon&start=4x3&soluna=1&score=3-3&players=human-human&moves=7-10.8-9.3-1.6-2.10-2.1-9.5-11.12-4.9-2.11-4";
const FINISHED = "play=babylon&start=3A,3B&moves=1-2.3-2.4-5.6-5.2-5";

test("a side line leaves the game, its record and the match as they were", async ({ page }) => {
  await open(page, LAST_ROUND);
  const record = (await download(page, "Save")).toString();
  await expect(status(page)).toHaveText("Orange wins the match");
  for (const name of ["Show the punishment", "Play the better move"]) {
    await moves(page).nth(2).getByRole("button").click();
    await button(page, name).click();
    await page.reload();
    await moves(page).last().getByRole("button").click();
    await expect(page.locator(".side-line")).toBeVisible();
    await expect(status(page)).not.toContainText("match");
    await expect(page.getByRole("img", { name: /^Rounds won/ }).last()).toHaveAccessibleName("Rounds won: 4");
    expect((await download(page, "Save")).toString()).toBe(record);
    await button(page, "Back to the game").click();
    await moves(page).last().getByRole("button").click();
    await expect(status(page)).toHaveText("Orange wins the match");
  }
});

test("another move in a finished game is a side line, which can be kept", async ({ page }) => {
  await open(page, "play=boxes&start=1+4+2+3&players=human-human&moves=1.2.3.4&at=0");
  await page.locator(".box").last().click();
  await expect(page).toHaveURL(/moves=4&played=1.2.3.4/);
  await button(page, "Keep this line instead").click();
  await expect(page).toHaveURL(/moves=4&v=1/);
});

test("changing who starts keeps a finished round's point, and asks before ending a game", async ({
  page,
}) => {
  const swap = button(page, "Let the other player start");
  await open(page, "play=babylon&players=human-human&start=2A&soluna=1&score=1-2&moves=1-2&at=0");
  await swap.click();
  await expect(page).toHaveURL(/score=2-2/);
  await open(page, "play=babylon&players=human-human&moves=1-2");
  await swap.click();
  await button(page, "Keep playing").click();
  await expect(moves(page)).toHaveCount(1);
  await swap.click();
  await button(page, "Start again").click();
  await expect(moves(page)).toHaveCount(0);
  await expect(status(page)).toHaveText("Orange to move");
});

test("a player chosen after a game sits down at the next", async ({ page }) => {
  await open(page, FINISHED);
  await page.getByLabel("Player on the right").selectOption("human");
  await expect(page.getByText("is for the next game")).toBeVisible();
  await expect(status(page)).toHaveText("You win!");
  await button(page, "Play again").click();
  await expect(status(page)).toHaveText("Purple to move");
});

test("what is typed outlasts a look at another tab or view", async ({ page }) => {
  for (const [link, field, typed, away, back] of [
    ["analyse=babylon&start=3A,3B&tab=ownCard", /one a line/, "2A2, 2B", "Tree", "My card"],
    ["train=babylon&start=3A,3B&tab=ownCard", /one a line/, "A4, B2", "From memory", "My card"],
    ["experiment=babylon&tab=formula", /^As a formula/, "least <", "Height rule", "Conjectures"],
    ["analyse=babylon", /^Position$/, "3A, 2", "Play", "Analyse"],
    ["experiment=boxes", /^Row/, "3 4 x", "Count the wins", "Strategy under attack"],
  ] as const) {
    await open(page, link);
    await page.getByLabel(field).fill(typed);
    await button(page, away).click();
    await button(page, back).first().click();
    await expect(page.getByLabel(field)).toHaveValue(typed);
  }
});

test("an unfolded tree outlasts a look at another tab", async ({ page }) => {
  await open(page, "analyse=babylon&start=2A,2B,2C&tab=tree");
  await page.locator(".branch").first().click();
  await page.locator(".tree .tree .branch").first().click();
  await button(page, "Picture").click();
  await button(page, "Tree").click();
  await expect(page.locator(".branch[aria-expanded=true]")).toHaveCount(2);
});

test("an audit opens on a row that beats greed, and replays that game", async ({ page }) => {
  await open(page, "play=boxes");
  await button(page, "Experiment").click();
  await expect(page.locator(".headline h2")).toContainText("can be beaten");
  await button(page, "Replay this game").click();
  await expect(page.locator(".total")).toHaveText(["€60", "€47"]);
  await settled(page);
  await expect(status(page)).toHaveText("You win!");
});
