// Times the built page: from opening the file in a fresh tab until something is on the screen.

import { chromium } from "@playwright/test";
import { findChromium } from "./browsers.js";

const RUNS = 5;
const FILE = new URL("../dist/gagnant.html", import.meta.url).href;
const CASES = [
  { name: "the boxed game is playable", link: "", sign: ".live .pile" },
  { name: "4x7 is solved", link: "#analyse=babylon&start=4x7&v=1", sign: ".headline h2" },
  { name: "4x8 is solved", link: "#analyse=babylon&start=4x8&v=1", sign: ".headline h2" },
  {
    name: "3..,3.. is proved",
    link: "#experiment=babylon&tab=families&family=3..,3..&v=1",
    sign: ".headline h2",
  },
];

/** @param {string} sign */
function markWhenShown(sign) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(sign)) return;
    observer.disconnect();
    requestAnimationFrame(() => performance.mark("shown"));
  }).observe(document, { childList: true, subtree: true });
}

const browser = await chromium.launch({ executablePath: findChromium() });
for (const { name, link, sign } of CASES) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.addInitScript(markWhenShown, sign);
    await page.goto(FILE + link);
    const shown = await page.waitForFunction(
      () => performance.getEntriesByName("shown")[0]?.startTime,
      null,
      { polling: 200, timeout: 90_000 },
    );
    times.push(Math.round((await shown.jsonValue()) ?? NaN));
    await page.close();
  }
  console.log(`${name}: ${times.sort((a, b) => a - b).join(", ")} ms`);
}
await browser.close();
