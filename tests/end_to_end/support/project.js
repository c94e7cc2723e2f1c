// The built game, and what every test needs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const BINARY = resolve(process.env.PIPSWEEPER_BINARY ?? join(ROOT, "target/release/pipsweeper"));
export const SITE = resolve(process.env.PIPSWEEPER_SITE ?? join(ROOT, "target/web"));
export const WINDOWS = join(ROOT, "target/windows");
export const APK = resolve(process.env.PIPSWEEPER_APK ?? join(ROOT, "target/android/pipsweeper.apk"));

/** Long enough for a busy machine. Only a failing test waits this long. */
const PATIENCE_MILLIS = Number(process.env.PATIENCE_MILLIS ?? 120_000);

const scratch = mkdtempSync(join(tmpdir(), "pipsweeper-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

export const emptyFolder = () => mkdtempSync(join(scratch, "folder-"));

/** Runs one of the game's commands, and returns what it printed.
 * @param {string[]} line */
export function command(line, { folder = emptyFolder(), input = "", binary = BINARY } = {}) {
  const all = [...line, "--data-dir", folder, "--language", "en"];
  return execFileSync(binary, all, { input, encoding: "utf8", maxBuffer: Infinity });
}

/** All that a data folder holds.
 * @param {string} folder */
export const storedIn = (folder) => JSON.parse(command(["records", "export"], { folder }));

/** Checks that `found` has all of `stored`. A later release may add fields.
 * @type {(found: any, stored: any) => void} */
export function assertHolds(found, stored) {
  if (stored === null || typeof stored !== "object") return assert.equal(found, stored);
  if (Array.isArray(stored)) assert.equal(found.length, stored.length);
  for (const [name, value] of Object.entries(stored)) assertHolds(found[name], value);
}

/** Waits until `look` finds something.
 * @template Found
 * @param {string | (() => string)} what
 * @param {() => Found | Promise<Found>} look
 * @returns {Promise<NonNullable<Found>>} */
export async function until(what, look, gapMillis = 5) {
  const deadline = performance.now() + PATIENCE_MILLIS;
  for (;;) {
    const found = await look();
    if (found) return found;
    if (performance.now() > deadline) throw new Error(`waited in vain for ${typeof what === "string" ? what : what()}`);
    await sleep(gapMillis);
  }
}

/** @type {Record<string, string>} */
const TEXTS = {};
for (const file of readdirSync(join(ROOT, "assets/text/en"))) {
  for (const [, key, text] of readFileSync(join(ROOT, "assets/text/en", file), "utf8").matchAll(
    /^([\w.-]+)(?:\(.*?\))? = (.*)/gm,
  )) {
    TEXTS[key] = text;
  }
}

/** Matches the game's English text for a key, with anything in its blanks that is not given.
 * @param {string} key
 * @param {Record<string, string | number>} blanks */
export function words(key, blanks = {}) {
  if (!TEXTS[key]) throw new Error(`no text has the key ${key}`);
  const escaped = (/** @type {unknown} */ text) => String(text).replace(/[^\w ]/g, "\\$&");
  const parts = TEXTS[key].replaceAll("\\n", " ").split(/\{(.*?)\}/);
  const fill = (/** @type {string} */ name) => (name in blanks ? escaped(blanks[name]) : ".*");
  return new RegExp(parts.map((part, at) => (at % 2 ? fill(part) : escaped(part))).join(""));
}

/** Matches what is said when a row of Yatzy is filled, with points or without.
 * @param {string} row */
export function filled(row) {
  return new RegExp(["yatzy.scored", "yatzy.crossed-out"].map((key) => words(key, { row }).source).join("|"));
}

/** The processor time that a process's threads have taken.
 * @param {import("node:child_process").ChildProcess} child */
export function processorMillis({ pid }) {
  const threads = readdirSync(`/proc/${pid}/task`).map((id) =>
    readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8"),
  );
  return threads.reduce((sum, line) => sum + parseInt(line) / 1e6, 0);
}
