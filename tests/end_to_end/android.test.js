import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Board, results } from "./support/games.js";
import { assemble, Phone } from "./support/phone.js";
import { CUT, HUGE, JPEG, saved, SCREENSHOT, seesPosition, seesRefusal, toAnyBoard } from "./support/pictures.js";
import { command, emptyFolder, processorMillis, storedIn, until, words } from "./support/project.js";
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

test("a link that another app shares opens its match, at the start and later", async () => {
  const link = (/** @type {string} */ name) => JSON.parse(command(["match", "new", "yatzy", "--name", name])).link;
  const phone = new Phone(display, app, emptyFolder());
  phone.send(`share https://example.org/#code=${link("Asa")}`);
  await phone.launch();
  await phone.hear(words("match.joined", { name: "Asa" }));
  phone.send(`share ${link("Bo")}`);
  await phone.hear(words("match.joined", { name: "Bo" }));
  await phone.kill();
  assert.equal(phone.complaints, "");
});

test("a picture is shared with the app, pasted or picked, with the photo picker and without it", async () => {
  const screenshot = saved("board.png", SCREENSHOT);
  const phone = new Phone(display, app, emptyFolder());
  phone.send(`share-picture ${saved("plain.jpg", JPEG)}`);
  await phone.launch();
  await seesRefusal(phone, "screenshot.no-board");
  phone.send(`share-picture ${screenshot}`);
  await seesPosition(phone);

  phone.send(`copy ${saved("cut.jpg", CUT)}`);
  await toAnyBoard(phone);
  await phone.click("open.paste");
  await seesRefusal(phone, "photo.damaged");

  for (const picker of ["provider.action.PICK_IMAGES", "intent.action.OPEN_DOCUMENT"]) {
    await toAnyBoard(phone);
    await phone.click("any.pick");
    await phone.hasDone(`asked android.${picker} image/*`);
    phone.send(`pick ${saved("huge.png", HUGE)}`, "lose-photo-picker");
    await seesRefusal(phone, "photo.too-large");
  }
  await phone.kill();
  assert.equal(phone.complaints, "");
});

test("a card goes to the share sheet as a PNG that may be read, and TalkBack can be turned off", async () => {
  const files = emptyFolder();
  const phone = await new Phone(display, app, files).launch();
  phone.send("send-card");
  const offer = /^offered image\/png 1 content:\/\/org\.pipsweeper\.pictures\/(\d+-card\.png)$/;
  const name = await until("the share sheet", () => phone.deeds.map((deed) => deed.match(offer)?.[1]).find(Boolean));
  const png = readFileSync(join(files, "cache", name));
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 3, 2]);

  phone.send("talkback-on");
  await phone.hasDone("described");
  phone.send("talkback-focus");
  await phone.hasDone("spoke");
  phone.send("talkback-off");
  await phone.hasDone("unfocused true");
  await phone.kill();
  assert.equal(phone.complaints, "");
});
