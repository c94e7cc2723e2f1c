// Safari's engine and Firefox.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Board, playYatzy } from "./support/games.js";
import { PlainBrowser } from "./support/plain-browser.js";
import { emptyFolder, words } from "./support/project.js";
import { Display } from "./support/window.js";

/** No first-run pages, no questions, and nothing asked of other hosts. */
const FIREFOX_SETTINGS = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "permissions.default.persistent-storage": 2,
  "webgl.force-enabled": true,
};

/** @type {Record<string, () => string[]>} */
const BROWSERS = {
  WebKit() {
    const line = "find /usr/lib -name MiniBrowser -print -quit";
    return [execFileSync("sh", ["-c", line], { encoding: "utf8" }).trim(), "--geometry=1100x800"];
  },
  Firefox() {
    const profile = emptyFolder();
    const lines = Object.entries(FIREFOX_SETTINGS).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`);
    writeFileSync(join(profile, "user.js"), lines.join("\n"));
    return ["firefox-esr", "--no-remote", "--profile", profile];
  },
};

for (const [name, startLine] of Object.entries(BROWSERS)) {
  test(`both games are played in ${name}, and are there after a reload`, async (t) => {
    const display = await Display.start("1100x800");
    await display.startWindowManager();
    const browser = new PlainBrowser(display);
    const host = await browser.serve();
    const [program, ...options] = startLine();
    const child = display.spawn(program, [...options, `${host.url}?seed=7`]);
    child.stdout.resume();
    child.stderr.resume();
    const exited = once(child, "exit");
    t.after(async () => {
      display.close();
      host.close();
      await exited;
    });

    await browser.started();
    await browser.click("game.mines", "common.start");
    await Board.easy(7).win(browser);
    await browser.toTitle();
    await browser.click("game.yatzy", "common.start");
    const score = await playYatzy(browser, 7);
    assert.deepEqual(browser.state.complaints, []);

    await browser.reload();
    await browser.click("records.title", "history.title");
    await browser.find(new RegExp(`.*\\b${score}\\b.*`));
    await browser.find(new RegExp(`.*${words("level.easy").source}.*`));
  });
}
