// The page in each of its states, on each kind of screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, PHONE } from "./support/board.js";
import { assertAccessible } from "./support/chromium.js";
import { captioned } from "./support/program.js";

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  for (const [device, screen] of Object.entries({ desktop: {}, phone: PHONE })) {
    test(`axe-core finds no violation, and nothing overflows: ${device}, ${colorScheme}`, async (t) => {
      const board = await Board.open(t, { colorScheme, reducedMotion: "reduce", ...screen });
      const check = async () => {
        await assertAccessible(board.page);
        const width = await board.page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, board.page.viewportSize()?.width);
      };
      await board.paste(captioned("A long caption. ".repeat(40)) + captioned("Two"));
      await board.press("stun");
      await board.click("e2 e4 d7 d5 e4 d5 d8 d5");
      await check();
      await board.press("Set up");
      await check();
      await board.press("Play");
      await board.paste("1. e4 e5 2. Ke3");
      await check();
      await board.openCluster(7);
      await board.click("e4 d5 a8");
      await check();
      await board.paste("4k3/P7/8/8/8/8/8/4K3[Hh] w - - 0 1");
      await check();
      await board.choose("Army", "seirawan");
      await board.click("a7 a8");
      await check();
    });
  }
}

test("a move is acted out, unless the user asks for less motion", async (t) => {
  for (const [reducedMotion, films] of /** @type {const} */ ([
    ["no-preference", 1],
    ["reduce", 0],
  ])) {
    const board = await Board.open(t, { reducedMotion });
    await board.page.clock.pauseAt(Date.now() + 3_600_000);
    await board.click("e2 e4");
    assert.equal(await board.page.locator(".film").count(), films);
    await board.page.clock.runFor(1000);
    assert.equal(await board.page.locator(".film").count(), 0);
  }
});
