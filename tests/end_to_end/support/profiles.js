// One Chromium and one host for a file of tests. Each test gets new profiles, which must end without complaints.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { DESKTOP, Host, startChromium, Tab } from "./browser.js";

/** @type {import("playwright-core").Browser} */
let browser;
/** @type {Tab[]} */
const tabs = [];

before(async () => (browser = await startChromium()));
afterEach(async () => {
  const used = tabs.splice(0);
  for (const { page, host } of used) {
    await page.context().close();
    host.close();
  }
  assert.deepEqual(
    used.flatMap((tab) => tab.complaints),
    [],
  );
});
after(() => browser.close());

/** A blank tab of a new profile. */
export async function newTab(device = DESKTOP) {
  tabs.push(await Tab.open(await browser.newContext(device), await Host.start(), device));
  return tabs[tabs.length - 1];
}

/** Another tab of the same profile.
 * @param {Tab} tab */
export async function tabBeside(tab) {
  tabs.push(await Tab.open(tab.page.context(), tab.host, DESKTOP));
  return tabs[tabs.length - 1];
}

export async function visit(query = "", device = DESKTOP) {
  const tab = await newTab(device);
  await tab.visit(query);
  return tab;
}
