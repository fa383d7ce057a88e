// The page of `rocketchess serve`, used as a person would use it.

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */
import { after } from "node:test";
import { open } from "./chromium.js";
import { run, serve } from "./program.js";

const server = await serve();
after(server.stop);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export class Board {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {TestContext} test
   * @param {BrowserContextOptions} options
   */
  static async open(test, options = {}) {
    const board = new Board(
      await open(test, server.address, { permissions: ["clipboard-read", "clipboard-write"], ...options }),
    );
    await board.settled();
    return board;
  }

  async settled() {
    await this.page.waitForSelector("main.ready[aria-busy=false]");
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** @param {string} name */
  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** What a screen reader says of a square. */
  label(/** @type {string} */ name) {
    return this.square(name).getAttribute("aria-label");
  }

  /** @param {string} id */
  text(id) {
    return this.page.locator(`#${id}`).innerText();
  }

  /** @param {string} squares Names with spaces between. */
  async click(squares) {
    for (const name of squares.split(" ")) await this.square(name).click();
    await this.settled();
  }

  /** @param {string} keys Names with spaces between. */
  async type(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
    await this.settled();
  }

  /** @param {string} name */
  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.settled();
  }

  /** @type {(label: string, option: string | {index: number}) => Promise<void>} */
  async choose(label, option) {
    await this.page.getByRole("combobox", { name: label }).selectOption(option);
    await this.settled();
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.getByRole("textbox").fill(text);
    await this.settled();
  }

  /** @param {"wikitext" | "FEN" | "PGN"} what */
  async copy(what) {
    await this.press(`Copy ${what}`);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The squares that bear a sign of this kind. */
  async signs(/** @type {string} */ kind) {
    const signs = this.page.locator(`#overlay .${kind}`);
    return (await signs.evaluateAll((nodes) => nodes.map((node) => node.dataset.on))).sort().join(" ");
  }

  async moves() {
    return (await this.page.locator("#moves button").allTextContents()).join(" ");
  }

  /** @param {string} name */
  async middle(name) {
    const { x, y, width, height } = /** @type {DOMRect} */ (await this.square(name).boundingBox());
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Opens a cluster game in which e4 can take d5, and the dice will then show `sum`.
   * @param {number} sum
   */
  async openCluster(sum) {
    const roll = (/** @type {number} */ seed) =>
      run(["play", "--variant=cluster", "--moves=e4 d5 exd5", `--seed=${seed}`, "--to=json"]);
    let seed = 0;
    while (JSON.parse(roll(seed)).plies[2].cluster.sum !== sum) seed += 1;
    await this.paste('[Variant "cluster"]\n\n1. e4 d5');
    await this.page.evaluate((value) => {
      const stored = JSON.parse(localStorage.rocketchess);
      stored.sheet.seed = value;
      localStorage.rocketchess = JSON.stringify(stored);
    }, seed);
    await this.reload();
  }
}
