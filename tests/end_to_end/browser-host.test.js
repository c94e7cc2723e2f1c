// What the host, the storage and the browser itself can do to the game.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, Host, startChromium, Tab } from "./support/browser.js";
import { Board, results } from "./support/games.js";
import { newTab, tabBeside, visit } from "./support/profiles.js";
import { assertHolds, emptyFolder, ROOT, SITE, until, words } from "./support/project.js";

const SEEDED = "?seed=7&start=mines";
const board = Board.easy(7);

test("a missing import stops the game, so none is stubbed", async () => {
  const tab = await newTab();
  tab.host.folder = changedSite("main.js", "page_random:", "other_name:");
  await tab.page.goto(tab.host.url);
  await tab.page.getByText(words("not_loaded")).waitFor();
  await until("the error", () => tab.complaints.length);
  assert.match(String(tab.complaints.splice(0)), /page_random/);
});

test("after one visit it starts offline with any query, and can be installed", async () => {
  const tab = await visit();
  await tab.isKeptOffline();
  const session = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  tab.host.close();
  await session.send("Network.clearBrowserCache");
  await tab.visit(SEEDED);
  await board.win(tab);
  await tab.visit("index.html?language=fi");
  await tab.find(/Miinaharava/);
  assert.equal(await tab.page.getAttribute("html", "lang"), "fi");
});

/** A copy of the site with one change.
 * @type {(file: string, from: string, to: string, original?: string) => string} */
function changedSite(file, from, to, original = SITE) {
  const folder = emptyFolder();
  cpSync(original, folder, { recursive: true });
  writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  return folder;
}

test("a new release replaces the cached one, and keeps the records", async () => {
  const tab = await visit(SEEDED);
  await board.win(tab);
  await tab.isKeptOffline();
  const retitled = changedSite("index.html", "<title>", "<title>New ");
  tab.host.folder = changedSite("service-worker.js", 'RELEASE = "', 'RELEASE = "new-', retitled);
  await tab.page.goto(tab.host.url);
  await until("the new release", async () => (await tab.page.title().catch(() => "")) === "New Pipsweeper");
  await tab.started();
  assert.match(String(await tab.page.evaluate(() => caches.keys())), /^[^,]* new-[^,]*$/);
  assert.deepEqual(results(await tab.exportRecords()), ["mines won"]);
});

test("it starts from a host that does not know WebAssembly's type", async () => {
  const tab = await newTab();
  delete tab.host.types[".wasm"];
  await tab.visit();
  await tab.find("game.mines");
});

test("two tabs keep each other's games", async () => {
  const one = await visit();
  const two = await tabBeside(one);
  await two.visit("?seed=8");
  await one.visit(SEEDED);
  await board.win(one);
  await two.click("game.mines", "common.start");
  const other = Board.easy(8);
  await other.dig(two, [other.digs()[0], other.mines[0]]);
  await one.click("ending.again");
  await one.reload();
  assert.deepEqual(results(await one.exportRecords()), ["mines won", "mines lost"]);
});

test("a tab that was left behind catches up before it moves", async () => {
  const behind = await visit("?seed=7&start=yatzy");
  const ahead = await tabBeside(behind);
  await ahead.visit("?start=yatzy");
  for (let round = 0; round < 5; round++) await ahead.press(" ", " ", " ", "Enter");
  await sleep(600);
  await behind.press(" ");
  await ahead.reload();
  await ahead.hear(words("yatzy.turn", { round: 6 }));
  await ahead.press(" ");
  await ahead.hear(words("yatzy.thrown", { left: 1 }));
});

test("the storage of release 1.0.0 opens whole", async () => {
  const fixture = (/** @type {string} */ name) =>
    JSON.parse(readFileSync(join(ROOT, "tests/records/version-1", name), "utf8"));
  const texts = ["history", "history-spare", "current", "current-spare"].map((name) => [
    `pipsweeper.${name}`,
    fixture(`data/${name}.data`).local[name],
  ]);
  const tab = await visit();
  await tab.page.evaluate((items) => Object.assign(localStorage, items), Object.fromEntries(texts));
  await tab.visit("?language=en");
  await tab.visit("?language=en");
  await tab.toTitle();
  await tab.click("records.title", "records.export");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click("records.export")]);
  const { current, ...history } = fixture("export.json");
  const found = JSON.parse(readFileSync(await download.path(), "utf8"));
  assertHolds(found, history);
  assertHolds(found.current, { ...current, settings: { ...current.settings, on_screen: null } });
});

test("with storage blocked it plays, and says that it cannot save", async () => {
  const tab = await newTab();
  await tab.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await tab.visit(SEEDED);
  await tab.hear("storage_blocked");
  await board.win(tab);
});

test("with storage full it plays and says so, and saves once there is room", async () => {
  const tab = await visit("?seed=7");
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // The next piece is smaller.
      }
    }
  });
  await tab.click("game.mines", "common.start");
  await tab.hear("storage_full");
  await board.win(tab);
  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.click("ending.again");
  await tab.reload();
  assert.deepEqual(results(await tab.exportRecords()), ["mines won"]);
});

test("a hidden tab pauses the game", async () => {
  const tab = await visit(SEEDED);
  await board.dig(tab, board.digs().slice(0, 1));
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.find("common.continue");
  assert.equal(await tab.sees("mines.board"), undefined);
});

test("after WebGL is lost the picture is the same, and the game goes on", async () => {
  const tab = await visit(SEEDED);
  await tab.find("mines.board");
  const before = await tab.page.screenshot();
  await tab.page.evaluate(() => gl.getExtension("WEBGL_lose_context")?.loseContext());
  await tab.page.locator("#spare").waitFor();
  assert.ok(before.equals(await tab.page.screenshot()));
  await board.win(tab);
  assert.ok(!before.equals(await tab.page.screenshot()));
  tab.complaints = tab.complaints.filter((line) => !line.includes("CONTEXT_LOST_WEBGL"));
});

test("at a fractional pixel ratio no colour is blended", async () => {
  const tab = await visit("", { viewport: { width: 1000, height: 600 }, deviceScaleFactor: 1.5 });
  const colours = await tab.page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context?.drawImage(picture, 0, 0);
      return new Set(
        new Uint32Array(context?.getImageData(0, 0, picture.width, picture.height).data.buffer ?? new ArrayBuffer(0)),
      ).size;
    },
    [...(await tab.page.screenshot())],
  );
  assert.ok(colours > 8 && colours <= 32, `${colours} colours`);
  assert.deepEqual(await tab.page.evaluate(() => [canvas.width, canvas.height]), [1500, 900]);
});

test("a wrong option in the address is named and left out", async () => {
  const tab = await visit("?seed=-1&language=xx&start=chess&code=nonsense");
  const note = await tab.page.getByRole("alert").innerText();
  for (const key of ["bad_seed", "bad_language", "bad_start"]) assert.match(note, words(key));
  await tab.find("game.mines");
  assert.equal(await tab.sees("title.exit"), undefined);
});

test("without WebGL there is a plain message", async (t) => {
  const [browser, host] = [await startChromium(["--disable-3d-apis"]), await Host.start()];
  t.after(() => browser.close().then(() => host.close()));
  const tab = await Tab.open(await browser.newContext(DESKTOP), host, DESKTOP);
  await tab.page.goto(host.url);
  await tab.page.getByText(words("no_webgl")).waitFor();
  assert.deepEqual(tab.complaints, []);
});

test("Back goes back one screen at a time, and then leaves", async () => {
  const tab = await visit();
  await tab.click("game.mines", "common.start");
  for (const label of ["times.title", "daily.title"]) {
    await tab.page.goBack();
    await tab.find(label);
  }
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("lasting storage is asked for, and its refusal is told once there are records worth keeping", async () => {
  const tab = await newTab();
  await tab.page.addInitScript(() => (navigator.storage.persist = async () => false));
  await tab.visit(SEEDED);
  for (let game = 0; game < 5; game++) {
    await tab.press("n");
    for (const square of board.squares) {
      if (await tab.sees("ending.again")) break;
      await board.dig(tab, [square]);
    }
  }
  await tab.press("Escape");
  await tab.hear("records.at-risk");
});
