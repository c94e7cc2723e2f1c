// Each way by which a screenshot comes in, in the window and in Chromium.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP } from "./support/browser.js";
import {
  assertIsSample,
  CUT,
  HUGE,
  JPEG,
  SAMPLES,
  saved,
  SCREENSHOT,
  seesPosition,
  seesRefusal,
  toAnyBoard,
} from "./support/pictures.js";
import { visit } from "./support/profiles.js";
import { until } from "./support/project.js";
import { Display } from "./support/window.js";

test("the window takes a picture by pasting, dropping and its own chooser", async (t) => {
  const display = await Display.start();
  t.after(() => display.close());
  const window = await display.open([]);
  await window.paste(SCREENSHOT, "image/png");
  await seesPosition(window);
  await window.drop(saved("no ending", SCREENSHOT));
  await seesPosition(window);

  mkdirSync(join(display.home, "Downloads"));
  for (const name of ["notes.txt", "board.png"]) saved(name, SCREENSHOT, join(display.home, "Downloads"));
  await toAnyBoard(window);
  await window.click("any.pick");
  await window.find(/board\.png/);
  assert.equal(await window.sees(/notes\.txt/), undefined);
  await window.click(/board\.png/);
  await seesPosition(window);

  // With these comments it is large enough to be sent in pieces.
  const comment = Buffer.concat([Buffer.from([0xff, 0xfe, 0xff, 0xff]), Buffer.alloc(0xffff - 2)]);
  await window.paste(Buffer.concat([JPEG.subarray(0, 2), ...Array(100).fill(comment), JPEG.subarray(2)]), "image/jpeg");
  await seesRefusal(window, "screenshot.no-board");
  await window.paste(HUGE, "image/png");
  await seesRefusal(window, "photo.too-large");
  await window.drop(saved("cut.jpg", CUT));
  await seesRefusal(window, "photo.damaged");
  assert.equal(window.complaints, "");
});

/** @type {(tab: import("./support/browser.js").Tab, file: Buffer) => Promise<void>} */
const drop = (tab, file) =>
  tab.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "picture"));
      canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...file],
  );

test("the page takes a picture by Ctrl+V, the Paste button, dropping and the picker", async () => {
  const tab = await visit("", { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await tab.page.evaluate(
    (bytes) => {
      const type = "image/png";
      return navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([Uint8Array.from(bytes)], { type }) })]);
    },
    [...SCREENSHOT],
  );
  await tab.page.keyboard.press("Control+v");
  await seesPosition(tab);
  await toAnyBoard(tab);
  await tab.click("open.paste");
  await seesPosition(tab);
  await drop(tab, SCREENSHOT);
  await seesPosition(tab);
  await toAnyBoard(tab);
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("any.pick")]);
  assert.equal(await picker.element().getAttribute("accept"), "image/png,image/jpeg");
  await picker.setFiles(saved("board.png", SCREENSHOT));
  await seesPosition(tab);

  await drop(tab, HUGE);
  await seesRefusal(tab, "photo.too-large");
  await drop(tab, CUT);
  await seesRefusal(tab, "photo.damaged");
  await drop(tab, Buffer.from("GIF89a"));
  await seesRefusal(tab, "photo.other-format");
});

test("the browser hands over the pixels that the desktop decodes, also of a picture that takes strips", async () => {
  const tab = await visit();
  // The picture is kept from the game, which has no part in this.
  await tab.page.evaluate(`{
    const { deliver } = wasm_exports;
    wasm_exports = { ...wasm_exports, deliver(...message) {
      const [kind, , , width, height, , bytes] = message;
      if (get_js_object(kind) !== "picture") return deliver(...message);
      window.picture = { width, height, rgba: get_js_object(bytes) };
    } };
  }`);
  const decoded = () => until("the picture", () => tab.page.evaluate("Boolean(window.picture)"));
  for (const { name, file } of SAMPLES) {
    await drop(tab, file);
    await decoded();
    assertIsSample(name, await tab.page.evaluate("({ ...picture, rgba: [...picture.rgba] })"));
    await tab.page.evaluate("picture = null");
  }

  // Each row's colour tells its number.
  const tall = await tab.page.evaluate(async () => {
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(2000, 2500).getContext("2d"));
    for (let y = 0; y < 2500; y++) {
      context.fillStyle = `rgb(${y % 256}, ${y >> 8}, 0)`;
      context.fillRect(0, y, 2000, 1);
    }
    return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
  });
  await drop(tab, Buffer.from(tall));
  await decoded();
  const isEachRight =
    "new Uint32Array(picture.rgba.buffer).every((it, at) => it === 0xff000000 + Math.floor(at / 2000))";
  assert.deepEqual(await tab.page.evaluate(`[picture.width, picture.height, ${isEachRight}]`), [2000, 2500, true]);
});
