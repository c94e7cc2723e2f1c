import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Board, results } from "./support/games.js";
import { assemble, Phone } from "./support/phone.js";
import { emptyFolder, processorMillis, storedIn, until, words } from "./support/project.js";
import { Display } from "./support/window.js";

const app = assemble();
const board = Board.easy(7);
const [first, ...rest] = board.digs();

/** @type {Display} */
let display;
before(async () => (display = await Display.start("1440x1440")));
after(() => display.close());

async function startGame(files = emptyFolder()) {
  const phone = await new Phone(display, app, files).launch("seed=7");
  await phone.click("game.mines", "common.start");
  await board.dig(phone, [first]);
  return phone;
}

test("a game lasts through a long press and a turn of the phone, and Back leads out of the app", async () => {
  const files = emptyFolder();
  const phone = await startGame(files);
  const [{ x, y }] = await board.spots(phone, board.mines);
  phone.send(`down ${x} ${y}`);
  await phone.hear(words("mines.marked", { count: 9 }));
  await until("TalkBack", () => phone.deeds.some((deed) => deed.match(words("mines.marked", { count: 9 }))));
  await phone.hasDone("vibrated");
  await phone.hasDone("played");
  await phone.act(() => phone.send(`up ${x} ${y}`));

  phone.send("turn 1440 720");
  await until("the wide layout", async () => (await phone.find("common.to-menu")).x > 720);
  await board.win(phone, rest);
  assert.deepEqual(results(storedIn(files)), ["mines won"]);

  await phone.toTitle();
  assert.ok(!phone.deeds.includes("finished"));
  await phone.press("Escape");
  await phone.hasDone("finished");
  await phone.kill();
  assert.equal(phone.complaints, "");
});

test("in the background the game is paused and sleeps, and after a kill it resumes", async () => {
  const files = emptyFolder();
  const phone = await startGame(files);
  phone.send("hide");
  await phone.hasDone("hidden");
  const before = processorMillis(phone.process);
  await sleep(3000);
  // miniquad's loop spins if it is asked for a frame now. This much is the JVM's own ticking.
  assert.ok(processorMillis(phone.process) - before < 100);

  phone.send("show 720 1440");
  await phone.click("common.continue");
  await board.dig(phone, rest.slice(0, 1));
  phone.deeds = [];
  phone.send("hide");
  await phone.hasDone("hidden");
  await phone.kill();

  const again = await new Phone(display, app, files).launch();
  await again.click("common.continue");
  await board.win(again, rest.slice(1));
  assert.equal(phone.complaints + again.complaints, "");
});
