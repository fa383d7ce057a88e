// The self-contained page that `animate -o game.html` writes.

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions } from "playwright-core" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, open } from "./support/chromium.js";
import { assertAlike, assertUnlike } from "./support/pixels.js";
import { EXAMPLE, HOSTILE, captioned, path, run } from "./support/program.js";

run(["animate", "-", "--moves", EXAMPLE, "-o", "game.html"], captioned(HOSTILE));
/** Longer than the whole game takes. */
const LONG_MS = 60_000;

/**
 * Time stands still in the page until a test runs its clock.
 * @param {TestContext} t
 * @param {BrowserContextOptions} [options]
 */
async function openPlayer(t, options) {
  const page = await open(t, pathToFileURL(path("game.html")).href, options);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  return {
    page,
    press: (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click(),
    current: () => page.locator("#moves [aria-current]").textContent(),
    picture: () => page.locator("#picture svg").screenshot(),
  };
}

test("the buttons step, and a step is acted out", async (t) => {
  const { page, press, current, picture } = await openPlayer(t);
  const start = await picture();
  await press("Next move");
  await page.clock.runFor(100);
  const onTheWay = await picture();
  await page.clock.runFor(LONG_MS);
  assert.equal(await current(), "1. e4");
  await assertUnlike(page, onTheWay, start);
  await assertUnlike(page, onTheWay, await picture());
  await press("Previous move");
  await assertAlike(page, await picture(), start);
  await press("Last position");
  assert.equal(await current(), "4. f4");
  await press("First position");
  assert.equal(await current(), "Start");
});

test("it plays, pauses, and stops at the end", async (t) => {
  const { page, press, current } = await openPlayer(t);
  await press("Play");
  await page.clock.runFor(1500);
  await press("Pause");
  await page.clock.runFor(LONG_MS);
  assert.equal(await current(), "1... d5");
  await press("Play");
  await page.clock.runFor(LONG_MS);
  assert.equal(await current(), "4. f4");
  assert.equal(await page.locator("#play").textContent(), "Play");
});

test("keys do what the buttons do", async (t) => {
  const { page, current } = await openPlayer(t);
  for (const [key, move] of [
    ["ArrowLeft", "Start"],
    ["ArrowRight", "1. e4"],
    ["End", "4. f4"],
    ["ArrowLeft", "3... f6"],
    ["Home", "Start"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await current(), move);
  }
  await page.keyboard.press("Space");
  assert.equal(await page.locator("#play").textContent(), "Pause");
});

test("the move list jumps to a move and tells it", async (t) => {
  const { page, press, current } = await openPlayer(t);
  assert.equal(await page.locator("#moves button").count(), 8);
  await press("3. exf5");
  assert.equal(await current(), "3. exf5");
  assert.match((await page.locator("#spoken").textContent()) ?? "", /Rockets hit d5, f2 and f7/);
});

test("a caption of markup stays text", async (t) => {
  const { page } = await openPlayer(t);
  assert.equal(await page.title(), HOSTILE);
  assert.equal(await page.locator("svg > title").textContent(), HOSTILE);
  assert.equal(await page.locator("script, [onerror]").count(), 1);
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`axe-core finds no violation in the player: ${colorScheme}`, async (t) => {
    await assertAccessible(await open(t, pathToFileURL(path("game.html")).href, { colorScheme }));
  });
}
