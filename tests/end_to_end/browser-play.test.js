import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { Board, playYatzy, results } from "./support/games.js";
import { newTab, visit } from "./support/profiles.js";
import { command, emptyFolder, filled, until, words } from "./support/project.js";
import { chromiumReader } from "./support/readers.js";
import { Display } from "./support/window.js";

for (const [how, device] of Object.entries({ "by mouse at 1280×720": DESKTOP, "by touch at 390×844": PHONE })) {
  test(`both games are played ${how} with the native board and dice, and are there after a reload`, async () => {
    const tab = await visit("?seed=4000000007", device);
    await tab.click("game.mines", "common.start");
    await Board.easy(4000000007).win(tab);
    await tab.toTitle();
    await tab.click("game.yatzy", "common.start");
    const score = await playYatzy(tab, 4000000007);
    await tab.reload();
    assert.deepEqual(results(await tab.exportRecords()), ["mines won", `yatzy ${score}`]);
  });
}

test("a share code opens its board, and a reload resumes it", async () => {
  const options = ["--level", "easy", "--no-guess", "--seed", "5"];
  const board = Board.generate(...options);
  const code = command(["mines", "generate", ...options, "--format", "code"]).trim();
  const tab = await visit(`?code=${encodeURIComponent(code.toLowerCase())}`);
  await board.dig(tab, board.digs().slice(0, 2));
  await tab.reload();
  await tab.click("common.continue");
  await board.win(tab, board.digs().slice(2));
});

test("the daily games have the same dice and board in the browser and in the window", async (t) => {
  // Where it is noon, so that the day cannot end meanwhile.
  const hoursWest = new Date().getUTCHours() - 12;
  const zone = `Etc/GMT${hoursWest < 0 ? "" : "+"}${hoursWest}`;
  const display = await Display.start();
  t.after(() => display.close());
  display.env.TZ = zone;
  const window = await display.open([]);
  const tab = await visit("", { ...DESKTOP, timezoneId: zone, permissions: ["clipboard-read", "clipboard-write"] });
  const throws = [];
  for (const player of [window, tab]) {
    await player.click("daily.title", "daily.yatzy");
    const heard = [];
    while (heard.length < 3) {
      await player.click("yatzy.throw");
      heard.push(await player.hear("yatzy.thrown"));
    }
    throws.push(heard);
    await player.toTitle();

    // The board has a code once it is over, and a mine is never far.
    await player.click("daily.title", "daily.mines");
    const { x, y, width } = await player.find("mines.board");
    const middleOf = (/** @type {number} */ place) => Math.floor(((place + 0.5) * width) / 16);
    for (let at = 0; at < 256 && !(await player.sees("review.title")); at++) {
      await player.clickAt({ x: x + middleOf(at % 16), y: y + middleOf(at >> 4) });
    }
    await player.click("details.title", "replay.save", "replay.board-alone", "share.copy");
  }
  assert.deepEqual(throws[1], throws[0]);
  const native = display.run("xclip", "-out", "-selection", "clipboard");
  assert.match(native, /\w{4}/);
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${tab.host.url}#code=${native.replace(/.*=|-/g, "")}`);
});

test("a screen reader follows both games, played by keys with no click first", async () => {
  const board = Board.generate("--level", "easy", "--seed", "3", "--first", "1,0");
  const tab = await visit("?seed=3&start=mines");
  const session = await tab.page.context().newCDPSession(tab.page);
  const tree = async () => (await session.send("Accessibility.getFullAXTree")).nodes;
  /** @param {RegExp} wanted */
  const reads = (wanted) =>
    until(`${wanted} in the live region`, async () => {
      const nodes = await tree();
      const log = nodes.find(({ properties }) =>
        properties?.some((it) => it.name === "live" && it.value.value === "polite"),
      );
      const lines = nodes.filter(({ parentId }) => log?.childIds?.includes(parentId ?? ""));
      return lines.some(({ name }) => wanted.test(name?.value));
    });
  const reader = await chromiumReader(tab.page);

  await tab.press("ArrowRight");
  await reader.find(words("square.at", { what: "hidden", column: 2, row: 1 }), { isFocused: true });
  await tab.press(" ");
  await reads(words("mines.opened"));
  const [mine] = board.mines;
  await tab.press("ArrowLeft", ...Array(mine.x).fill("ArrowRight"), ...Array(mine.y).fill("ArrowDown"), " ");
  await reads(words("ending.lost"));

  await tab.visit("?start=yatzy");
  await tab.press(" ");
  await reads(words("yatzy.thrown", { left: 2 }));
  await tab.press("1");
  await reads(words("yatzy.held"));
  await tab.press(" ", " ", "ArrowDown");
  await reader.find(/Twos.*/, { isFocused: true });
  await tab.press("Enter");
  await reads(filled("Twos"));
});

test("a long press flags, and a drag, a pinch and a cancelled touch make no move", async () => {
  const board = Board.easy(6);
  const tab = await visit("?seed=6&start=mines", PHONE);
  const [first, ...rest] = board.digs();
  await board.dig(tab, [first]);
  const [mine, other] = (await board.spots(tab, board.mines)).map(({ x, y }) => ({
    x: x / tab.ratio,
    y: y / tab.ratio,
  }));
  const session = await tab.page.context().newCDPSession(tab.page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...spots: typeof mine[]) => unknown} */
  const touch = (type, ...spots) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map((spot, id) => ({ ...spot, id })) });

  await touch("touchStart", mine);
  await tab.hear(words("mines.marked", { count: 9 }));
  await touch("touchEnd");

  // Each of these would dig a mine. They are sent together, so that a slow machine makes no long press.
  const aside = { x: other.x + 60, y: other.y + 60 };
  await Promise.all([touch("touchStart", other), touch("touchCancel")]);
  await Promise.all([touch("touchStart", other), touch("touchMove", aside), touch("touchEnd")]);
  const far = { x: other.x + 120, y: other.y + 120 };
  await Promise.all([touch("touchStart", other, aside), touch("touchMove", other, far), touch("touchEnd")]);
  await tab.click("mines.fit");
  await board.win(tab, rest);
  assert.equal((await tab.exportRecords()).games[0].clicks, board.digs().length + 1);
});

test("the right button flags and opens no menu, and a sound is played", async () => {
  const tab = await newTab();
  await tab.page.addInitScript(() => {
    window.addEventListener("contextmenu", (event) => Reflect.set(window, "noMenu", event.defaultPrevented));
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      Reflect.set(window, "peak", Math.max(...(this.buffer?.getChannelData(0) ?? [])));
      start.call(this);
    };
  });
  await tab.visit("?seed=6&start=mines");
  const board = Board.easy(6);
  await board.dig(tab, board.digs().slice(0, 1));
  const [{ x, y }] = await board.spots(tab, board.mines);
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.down({ button: "right" });
  await tab.hear(words("mines.marked", { count: 9 }));
  await tab.page.mouse.up({ button: "right" });
  assert.ok(await tab.page.evaluate("noMenu && peak > 0.01 && peak <= 1"));
});

test("files come by the picker and by dropping, and a code by pasting", async () => {
  const folder = emptyFolder();
  const board = Board.easy(11);
  const input = board
    .digs()
    .map(({ x, y }) => `dig ${x} ${y}\n`)
    .join("");
  command(["mines", "play", "--level", "easy", "--seed", "11"], { folder, input });
  const exported = command(["records", "export"], { folder });
  // As PowerShell saves it.
  writeFileSync(join(folder, "records.json"), `\ufeff${exported}`, "utf16le");

  const tab = await visit("", { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const [picker] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.click("settings.title", "records.import"),
  ]);
  await picker.setFiles(join(folder, "records.json"));
  await tab.hear(words("imported.games", { count: 1 }));
  assert.deepEqual((await tab.exportRecords()).games, JSON.parse(exported).games);

  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "board.txt"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, board.rows.join("\n"));
  await board.win(tab);

  await tab.toTitle();
  const code = command(["mines", "generate", "--level", "easy", "--seed", "12", "--format", "code"]);
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await tab.page.keyboard.press("Control+v");
  await Board.easy(12).win(tab);
});

test("the browser's solver gives the native advice", async () => {
  const tab = await visit("?seed=2&start=yatzy");
  await tab.press(" ");
  const dice = (await tab.hear("yatzy.thrown")).replace(/\D/g, "").slice(0, 5);
  const input = JSON.stringify({ filled: [], upper_sum: 0, dice, throws_left: 2 });
  const [, kept] = JSON.parse(command(["yatzy", "advise", "-"], { input })).action.split("keep:");
  await tab.press("h");
  await tab.hear(words("choice.best", { choice: `Keep ${[...kept].join(" ")}` }));
});

test("on a phone a name is typed into a real text field", async () => {
  const tab = await visit("?seed=7&start=mines", PHONE);
  await Board.easy(7).win(tab);
  await tab.click("ending.name");
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "INPUT");
  await tab.page.keyboard.insertText("Дмитрий");
  await tab.page.keyboard.press("Enter");
  await tab.find("ending.again");
  assert.equal((await tab.exportRecords()).games[0].name, "Дмитрий");
});
