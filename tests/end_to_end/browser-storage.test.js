// The records in IndexedDB and localStorage, and what a browser can do to those.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, Host, startProfileIn, Tab } from "./support/browser.js";
import { Board, results } from "./support/games.js";
import { newTab, tabBeside, visit } from "./support/profiles.js";
import { ROOT, command, emptyFolder, filled, until, words } from "./support/project.js";

const SEEDED = "?seed=7&start=mines";
const board = Board.easy(7);

/** @param {Tab} tab */
const localKeys = (tab) => tab.page.evaluate(() => Object.keys(localStorage));

/** Waits until only what a start needs is left in localStorage, and so the rest is in the database.
 * @param {Tab} tab */
const isSettled = (tab) =>
  until("the commit", async () => (await localKeys(tab)).every((key) => /^pipsweeper\.(setup|playing)-/.test(key)));

/** An empty page that shares the game's storage.
 * @param {Tab} tab */
async function openWithoutGame({ page, host, complaints }) {
  const body = '<link rel="icon" href="data:,">';
  // Outside the service worker's reach.
  const address = new URL("/empty", host.url).href;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(address);
  assert.equal(complaints.pop(), `asked for ${address}`);
}

/** @type {(tab: Tab, name: string) => Promise<unknown>} */
const block = (tab, name) =>
  tab.page.addInitScript((blocked) => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, blocked, { get });
  }, name);

/** @param {Tab} tab */
const fillLocalStorage = (tab) =>
  tab.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // The next piece is smaller.
      }
    }
  });

// How much of localStorage had reached the disk is a matter of luck, so the worst case is tried too.
for (const isLost of [false, true]) {
  test(`a killed browser keeps every game and every move${isLost ? ", with all of localStorage lost" : ""}`, async (t) => {
    const folder = emptyFolder();
    const host = await Host.start();
    t.after(() => host.close());
    const killed = await startProfileIn(folder);
    const tab = await Tab.open(killed, host, DESKTOP);
    await tab.visit(SEEDED);
    await board.win(tab);
    await tab.toTitle();
    await tab.click("game.yatzy", "common.start");
    for (let round = 0; round < 4; round++) await tab.press(" ", "1", "2", "3", "4", "5", "Enter");
    await tab.hear(filled("Fours"));
    await sleep(1000);
    const session = await killed.browser()?.newBrowserCDPSession();
    const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
    const closed = killed.waitForEvent("close");
    // All are stopped first, or the storage's process would see the browser go and save in time.
    for (const signal of ["SIGSTOP", "SIGKILL"]) for (const { id } of processInfo) process.kill(id, signal);
    await closed;

    const restarted = await startProfileIn(folder);
    t.after(() => restarted.close());
    const again = await Tab.open(restarted, host, DESKTOP);
    await openWithoutGame(again);
    if (isLost) await again.page.evaluate(() => localStorage.clear());
    await again.visit();
    assert.deepEqual(results(await again.exportRecords()), ["mines won"]);
    await again.visit("?start=yatzy");
    await again.hear(words("yatzy.turn", { round: 5 }));
  });
}

test("a game whose tab closes before the database has it is kept", async () => {
  const tab = await newTab();
  const beside = await tabBeside(tab);
  await openWithoutGame(beside);
  await tab.visit(SEEDED);
  await tab.namesInDatabase();
  // A write that never ends keeps the game's own writes waiting.
  await beside.page.evaluate(async () => {
    const request = indexedDB.open("pipsweeper");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("texts", "readwrite").objectStore("texts");
    const goOn = () => (store.count().onsuccess = goOn);
    goOn();
  });
  await board.win(tab);
  assert.ok((await localKeys(tab)).some((key) => key.startsWith("pipsweeper.games-")));
  await tab.page.close();
  await beside.visit();
  assert.deepEqual(results(await beside.exportRecords()), ["mines won"]);
  await isSettled(beside);
  assert.ok((await beside.namesInDatabase()).some((name) => name.startsWith("games-")));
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
  await isSettled(two);
  await sleep(600);
  assert.deepEqual(results(await one.exportRecords()), ["mines won", "mines lost"]);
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

for (const version of ["version-1", "version-2"]) {
  test(`the localStorage of store ${version} opens as its data folder does, and moves to the database`, async () => {
    const data = join(ROOT, "tests/records", version, "data");
    const texts = readdirSync(data).flatMap((file) =>
      Object.entries(JSON.parse(readFileSync(join(data, file), "utf8")).local),
    );
    const tab = await newTab();
    await openWithoutGame(tab);
    await tab.page.evaluate(
      (items) => items.forEach(([name, text]) => localStorage.setItem(`pipsweeper.${name}`, text)),
      texts,
    );
    await tab.visit("?language=en");
    await isSettled(tab);
    await until("the migration", async () => !(await tab.namesInDatabase()).includes("history"));
    await tab.page.evaluate(() => localStorage.clear());
    await tab.visit("?language=en");
    const found = await tab.exportRecords();
    const native = JSON.parse(command(["records", "export"], { folder: data }));
    assert.ok(native.games.length > 10);
    assert.deepEqual(found.games, native.games);
    assert.equal(found.current.unfinished.length, native.current.unfinished.length);
  });
}

for (const blocked of ["localStorage", "indexedDB"]) {
  test(`with ${blocked} blocked the other keeps the records`, async () => {
    const tab = await newTab();
    await block(tab, blocked);
    await tab.visit(SEEDED);
    await board.win(tab);
    await sleep(1000);
    await tab.visit();
    assert.deepEqual(results(await tab.exportRecords()), ["mines won"]);
  });
}

test("with all storage blocked it plays, and says that it cannot save", async () => {
  const tab = await newTab();
  await block(tab, "localStorage");
  await block(tab, "indexedDB");
  await tab.visit(SEEDED);
  await tab.hear("storage_blocked");
  await board.win(tab);
});

test("a full localStorage is no failure", async () => {
  const tab = await visit("?seed=7");
  await fillLocalStorage(tab);
  await tab.click("game.mines", "common.start");
  await board.win(tab);
  await until("the commit", async () => (await tab.namesInDatabase()).some((name) => name.startsWith("games-")));
  await tab.reload();
  assert.deepEqual(results(await tab.exportRecords()), ["mines won"]);
});

test("a full database is told with an export on offer, and all is saved once there is room", async () => {
  const tab = await newTab();
  const session = await tab.page.context().newCDPSession(tab.page);
  const { origin } = new URL(tab.host.url);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.visit(SEEDED);
  await tab.hear("problem.store-full");
  await tab.find("records.export");
  await tab.click("common.close");
  await board.win(tab);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.hear("records.saved-now");
  await tab.page.evaluate(() => localStorage.clear());
  await tab.visit();
  assert.deepEqual(results(await tab.exportRecords()), ["mines won"]);
});

test("lasting storage is asked for, and its refusal is told once there are records worth keeping", async () => {
  const tab = await newTab();
  await tab.page.addInitScript(() => (navigator.storage.persist = async () => false));
  await tab.visit(SEEDED);
  for (let game = 0; game < 5; game++) {
    await tab.press("F2");
    for (const square of board.squares) {
      if (await tab.sees("ending.again")) break;
      await board.dig(tab, [square]);
    }
  }
  await tab.press("Escape");
  await tab.hear("records.at-risk");
});
