// What the host and the browser itself can do to the game.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, Host, startChromium, Tab } from "./support/browser.js";
import { Board, results } from "./support/games.js";
import { newTab, visit } from "./support/profiles.js";
import { emptyFolder, SITE, until, words } from "./support/project.js";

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
 * @type {(file: string, from: string | RegExp, to: string, original?: string) => string} */
function changedSite(file, from, to, original = SITE) {
  const folder = emptyFolder();
  cpSync(original, folder, { recursive: true });
  writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  return folder;
}

/** A site whose page has the title `New Pipsweeper`. */
function newRelease() {
  const retitled = changedSite("index.html", "<title>", "<title>New ");
  const [old, fresh] = [SITE, retitled].map((folder) => {
    const digest = createHash("sha256").update(readFileSync(join(folder, "index.html")));
    return `index.html=${digest.digest("hex").slice(0, 8)}`;
  });
  return changedSite(
    "service-worker.js",
    old,
    fresh,
    changedSite("service-worker.js", /RELEASE ?= ?"/, 'RELEASE = "new-', retitled),
  );
}

/** A copy of a site in which one file has only begun to arrive.
 * @param {string} file */
function halfUploaded(file, original = SITE) {
  const folder = emptyFolder();
  cpSync(original, folder, { recursive: true });
  truncateSync(join(folder, file), 40);
  return folder;
}

/** Waits until the browser has tried to take the host's release, and returns whether it did.
 * @param {Tab} tab */
const takesRelease = (tab) =>
  tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    const { installing } = await registration.update().catch(() => registration);
    while (installing?.state === "installing") await new Promise((done) => (installing.onstatechange = done));
    return Boolean(registration.active ?? registration.waiting) && installing?.state !== "redundant";
  });

/** @param {Tab} tab */
const startsByItself = (tab) => until("the game", async () => tab.sees("game.mines").catch(() => false));

test("a half uploaded release is not kept, and the last one plays on", async () => {
  const tab = await visit();
  await tab.isKeptOffline();
  const release = newRelease();
  tab.host.folder = halfUploaded("pipsweeper.wasm", release);
  assert.equal(await takesRelease(tab), false);
  await tab.visit(SEEDED);
  assert.equal(await tab.page.title(), "Pipsweeper");
  tab.host.folder = release;
  await until("the whole release", () => takesRelease(tab));
  await until("its files", async () => /^[^,]* new-[^,]*$/.test(String(await tab.page.evaluate(() => caches.keys()))));
  await tab.visit("?seed=1");
  assert.equal(await tab.page.title(), "New Pipsweeper");
});

for (const file of ["pipsweeper.wasm", "main.js"]) {
  test(`after a first visit that met half of ${file}, the next one mends the HTTP cache`, async () => {
    const tab = await newTab();
    tab.host.folder = halfUploaded(file);
    await tab.page.goto(tab.host.url);
    assert.equal(await takesRelease(tab), false);
    assert.equal(await tab.hands.description(), "");
    tab.host.folder = SITE;
    await tab.page.goto(tab.host.url, { waitUntil: "commit" });
    await startsByItself(tab);
    tab.complaints = [];
  });
}

test("an offline copy that was damaged or lost mends itself", async () => {
  const tab = await visit();
  await tab.isKeptOffline();
  await tab.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put("pipsweeper.wasm", new Response("broken"));
    await cache.put("index.html", new Response("broken"));
    await cache.delete("main.js");
  });
  await tab.reload();
  tab.host.close();
  await (await tab.page.context().newCDPSession(tab.page)).send("Network.clearBrowserCache");
  await tab.reload();
  await tab.find("game.mines");
});

test("a new release replaces the cached one, and keeps the records", async () => {
  const tab = await visit(SEEDED);
  await board.win(tab);
  await tab.isKeptOffline();
  tab.host.folder = newRelease();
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

test("the address can start Dice Hunt", async () => {
  const tab = await visit("?start=hunt");
  await tab.find("hunt.field");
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

test("on the main menu no entry is left for Back to pass, however the game got there", async () => {
  const tab = await visit();
  const isAtFirstEntry = () => until("the first entry", () => tab.page.evaluate(() => history.state === 0));
  for (let round = 0; round < 2; round++) {
    await tab.click("game.mines", "common.start");
    assert.equal(await tab.page.evaluate(() => history.state), 2);
    await tab.press("Escape");
    await (round ? tab.page.goBack() : tab.press("Escape"));
    await isAtFirstEntry();
    await tab.find("daily.title");
  }
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("a wake lock that was refused is asked for again at the next tap, and is given back", async () => {
  const tab = await newTab();
  await tab.page.addInitScript(`
    window.locks = [];
    navigator.wakeLock.request = async () => {
      window.wasAsked = true;
      if (!window.mayLock) throw new DOMException("no recent tap", "NotAllowedError");
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    };`);
  await tab.visit();
  await tab.click("game.yatzy", "match.together", "match.same-dice");
  await tab.find("common.ok");
  await tab.press("A", "Enter");
  await until("the refusal", () => tab.page.evaluate("window.wasAsked"));
  await tab.page.evaluate("mayLock = true");
  for (let taps = 0; taps < 2; taps++) await tab.clickAt({ x: 1, y: 719 });
  await until("the lock", () => tab.page.evaluate("locks.length && !locks[0].released"));
  await tab.toTitle();
  await until("its release", () => tab.page.evaluate("locks[0].released"));
  assert.equal(await tab.page.evaluate("locks.length"), 1);
});
