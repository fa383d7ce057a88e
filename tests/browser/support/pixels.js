// Pixels as Chromium decodes them.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";

/** Two renderers smooth an edge differently. One missing pawn is past this, as a test shows. */
const TOLERANCE = { mean: 1, far: 0.0005 };

/** @param {typeof TOLERANCE} found */
const isTolerable = ({ mean, far }) => mean <= TOLERANCE.mean && far <= TOLERANCE.far;

/** @type {(page: Page, ...files: Buffer[]) => Promise<void>} */
export async function assertAlike(page, ...files) {
  const found = await difference(page, files);
  assert.ok(isTolerable(found), JSON.stringify(found));
}

/** @type {(page: Page, ...files: Buffer[]) => Promise<void>} */
export async function assertUnlike(page, ...files) {
  const found = await difference(page, files);
  assert.ok(!isTolerable(found), JSON.stringify(found));
}

/**
 * Compares two pictures of one size. `mean` is the mean difference of a channel, from 0 to 255;
 * `far` is the share of pixels in which some channel differs by more than a quarter of that.
 * @param {Page} page
 * @param {Buffer[]} files Two PNG files.
 */
function difference(page, files) {
  return page.evaluate(
    async (encoded) => {
      const [one, other] = await Promise.all(
        encoded.map(async (base64) => {
          const bitmap = await createImageBitmap(
            await (await fetch(`data:image/png;base64,${base64}`)).blob(),
          );
          const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (
            new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d")
          );
          canvas.drawImage(bitmap, 0, 0);
          return canvas.getImageData(0, 0, bitmap.width, bitmap.height);
        }),
      );
      if (one.width !== other.width || one.height !== other.height)
        throw new Error("the pictures differ in size");
      let [total, far] = [0, 0];
      for (let at = 0; at < one.data.length; at += 4) {
        const gaps = [0, 1, 2].map((channel) => Math.abs(one.data[at + channel] - other.data[at + channel]));
        total += gaps[0] + gaps[1] + gaps[2];
        far += Number(Math.max(...gaps) > 64);
      }
      const pixels = one.width * one.height;
      return { mean: total / pixels / 3, far: far / pixels };
    },
    files.map((file) => file.toString("base64")),
  );
}

/**
 * Each frame's milliseconds, and the last frame as a PNG file.
 * @param {Page} page A secure context, as ImageDecoder needs.
 * @param {Buffer} file
 * @param {string} type
 */
export async function decode(page, file, type) {
  const { last, ...rest } = await page.evaluate(
    async ([base64, mediaType]) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: mediaType });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = /** @type {ImageTrack} */ (decoder.tracks.selectedTrack);
      const [canvas, delays] = [document.createElement("canvas"), /** @type {number[]} */ ([])];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex += 1) {
        const { image } = await decoder.decode({ frameIndex });
        delays.push(Math.round(Number(image.duration) / 1000));
        Object.assign(canvas, { width: image.displayWidth, height: image.displayHeight });
        canvas.getContext("2d")?.drawImage(image, 0, 0);
        image.close();
      }
      return { delays, loops: repetitionCount === Infinity, last: canvas.toDataURL().split(",")[1] };
    },
    [file.toString("base64"), type],
  );
  return { ...rest, last: Buffer.from(last, "base64") };
}
