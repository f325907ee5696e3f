import { button, expect, moves, open, place, playOut, status, test } from "./page";

const SIX = "play=boxes&start=12+23+54+9+34+45";

test("taking the best-marked box wins 111 to 66", async ({ page }) => {
  await open(page, SIX);
  await button(page, "Hints").click();
  await expect(page.locator(".parity dd")).toHaveText(["€100", "€77"]);
  await expect(page.locator(".box-worth.best")).toHaveText("+45");
  await playOut(page, () => page.locator(".box:has(.best)").first().click());
  await expect(status(page)).toHaveText("You win!");
  await expect(page.locator(".total")).toHaveText(["€111", "€66"]);
});

test("a whole game by keyboard alone, whose mistake the review shows", async ({ page }) => {
  await open(page, "play=boxes&start=1+4+2+3&players=human-human");
  while ((await page.locator(".box:focus").count()) === 0) await page.keyboard.press("Tab");
  for (const key of ["End", "Enter", "Enter", "Home", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".total")).toHaveText(["€4", "€6"]);
  await button(page, "Show the decisive mistake").click();
  await expect(page.getByText("Move 3 was a mistake")).toBeVisible();
  await expect(page.locator(".box.pointed")).toHaveAccessibleName(/^Box 2: 4 €, pointed out/);
});

test("a strategy plays, and says why", async ({ page }) => {
  await open(page, `${SIX}&starter=2&players=human-human`);
  await button(page, "Hints").click();
  await page.getByLabel("Player on the right").selectOption("parity");
  await expect(page.locator(".hints blockquote")).toContainText(/100.*77/);
});

test("only the ends can be taken, but any box opens a circle", async ({ page }) => {
  await open(page, `${SIX}&players=human-human`);
  await place(page, 3).click({ force: true });
  await expect(page.locator(".refusal")).toBeVisible();
  await open(page, `${SIX}&players=human-human&circle=1`);
  await place(page, 3).click();
  await expect(page.locator(".open .box-lid")).toHaveText(["23", "9"]);
});

test("undo and redo stop at the person's turns", async ({ page }) => {
  await open(page, `${SIX}&moves=1.2.3.4`);
  await button(page, "Undo").click();
  await expect(page.locator(".box.taken")).toHaveCount(2);
  await button(page, "Redo").click();
  await expect(page.locator(".box.taken")).toHaveCount(4);
  await moves(page).first().getByRole("button").click();
  await expect(page.locator(".box.taken")).toHaveCount(1);
});

test("totals past 2^53 are exact", async ({ page }) => {
  await open(page, "play=boxes&start=9223372036854775807+-1+9223372036854775807&moves=1.2.3");
  await expect(page.locator(".total")).toHaveText(["€18,446,744,073,709,551,614", "−€1"]);
});

test("a column pasted from a spreadsheet is played, and its header is named", async ({ page }) => {
  await open(page, SIX);
  await button(page, "New game").click();
  await page.getByLabel(/^Row/).fill("Montant\r\n12,00 €\r\n5O\r\n7,00 €\r\n");
  await expect(page.getByRole("alert")).toContainText("5O");
  await page.getByLabel(/^Row/).fill("Montant\r\n12,00 €\r\n−5,00 €\r\n7,00 €\r\n");
  await expect(page.locator("dialog .note")).toContainText("Montant");
  await button(page, "Play it").click();
  await expect(page.locator(".box-lid")).toHaveText(["12", "−5", "7"]);
});

test("a paste with two readings is settled with the page's own controls", async ({ page }) => {
  await open(page, "analyse=boxes&start=1+2");
  await page.getByLabel(/^Row/).fill("3\n5\n1\n9");
  await expect(page.getByRole("alert")).toContainText("The first number is the count");
  await page.getByText("How to read it").click();
  await page.getByLabel("The first number is the count").selectOption({ label: "Yes" });
  await expect(page.locator(".box-lid")).toHaveText(["5", "1", "9"]);
});

test("the choices made for one paste do not read the next", async ({ page }) => {
  await open(page, "analyse=boxes&start=1+2");
  await page.getByLabel(/^Row/).fill("5\t7\n9\t2\n4\t8");
  await page.getByText("How to read it").click();
  await page.getByLabel("Column", { exact: true }).fill("B");
  await expect(page.locator(".box-lid")).toHaveText(["7", "2", "8"]);
  await page.getByLabel(/^Row/).fill("18\t20\t15\t30\t10\t14");
  await expect(page.locator(".box-lid")).toHaveText(["18", "20", "15", "30", "10", "14"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });
  test("fifty boxes are all on the table, large enough to read and touch", async ({ page }) => {
    await open(page, "play=boxes");
    await expect(page.locator(".box")).toHaveCount(50);
    await expect(page.locator(".box.open")).toHaveCount(2);
    expect((await place(page, 25).boundingBox())?.width).toBeGreaterThanOrEqual(42);
    expect(
      await page.locator(".felt-cloth").evaluate((cloth) => cloth.scrollHeight - cloth.clientHeight),
    ).toBe(0);
  });
});

test("the tints of an odd circle alternate along the opened row", async ({ page }) => {
  await open(page, "play=boxes&circle=1&start=1+2+4+8+16+32+64&players=human-human");
  await button(page, "Hints").click();
  await expect(page.locator(".box-worth")).toHaveCount(7);
  await expect(page.locator(".parity, .tinted")).toHaveCount(0);
  await place(page, 4).click();
  await expect(page.locator(".tinted .odd:not(.taken) .box-lid")).toHaveText(["2", "16", "64"]);
  await expect(page.locator(".parity dd")).toHaveText(["€82", "€37"]);
});
