// The APK's x86_64 library and the app's Java on a desktop JVM, with stand-ins for Android.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Player } from "./player.js";
import { APK, emptyFolder, ROOT, until } from "./project.js";

const CACHE =
  process.env.PIPSWEEPER_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "pipsweeper");
const ANDROID_JAR = join(CACHE, "android-tools/usr/share/java/com.android.android-23.jar");
const STAND_INS = join(ROOT, "tests/end_to_end/android");

/** Returns a folder with the libraries and the classes. */
export function assemble() {
  const folder = emptyFolder();
  const run = (/** @type {string[]} */ [program, ...line]) => execFileSync(program, line, { cwd: folder });
  run(["unzip", "-j", APK, "lib/x86_64/libpipsweeper.so"]);
  run([
    "cc",
    "-shared",
    "-fPIC",
    "-Wall",
    "-Wextra",
    "-Werror",
    join(STAND_INS, "system.c"),
    "-l:libX11.so.6",
    "-o",
    "system.so",
  ]);
  for (const name of ["c", "m", "dl", "log", "android"]) symlinkSync("system.so", join(folder, `lib${name}.so`));
  const sources = readdirSync(STAND_INS, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".java"),
  );
  const classes = `${join(ROOT, "target/cross/android-classes")}:${ANDROID_JAR}`;
  run([
    "javac",
    "-Xlint:all,-classfile",
    "-Werror",
    "-cp",
    classes,
    "-d",
    ".",
    ...sources.map((name) => join(STAND_INS, name)),
  ]);
  return { folder, classPath: `${folder}:${classes}` };
}

export class Phone extends Player {
  description = "";
  /** What the app has done, such as `vibrated`.
   * @type {string[]} */
  deeds = [];
  complaints = "";

  /**
   * @param {import("./window.js").Display} display
   * @param {ReturnType<typeof assemble>} app
   * @param {string} files The app's private folder.
   */
  constructor(display, app, files) {
    super({
      description: () => this.description,
      click: ({ x, y }) => this.send(`down ${x} ${y}`, `up ${x} ${y}`),
      touch: true,
      press: () => this.send("back"),
    });
    const line = [
      "-Xcheck:jni",
      "-Xint",
      "-Djava.awt.headless=true",
      `-Dfiles=${files}`,
      "-cp",
      app.classPath,
      "org.pipsweeper.Phone",
    ];
    this.process = display.spawn("java", line, { LD_LIBRARY_PATH: app.folder });
    this.process.stderr.on("data", (text) => (this.complaints += text));
    createInterface(this.process.stdout).on("line", (text) => {
      if (text.startsWith("screen ")) this.description = text.slice("screen ".length).replaceAll("\t", "\n");
      else this.deeds.push(text);
    });
  }

  /** @param {string[]} steps Those of Phone.java. */
  send(...steps) {
    this.process.stdin.write(steps.join("\n") + "\n");
  }

  /** @param {string[]} settings As in a page's address. Android has no such options of its own. */
  async launch(...settings) {
    this.send(...settings.map((setting) => `set ${setting}`), "create", "show 720 1440");
    await until(() => `the first frame. ${this.complaints}`, this.hands.description);
    return this;
  }

  /** @param {string} deed */
  hasDone(deed) {
    return until(deed, () => this.deeds.includes(deed));
  }

  async kill() {
    this.process.kill("SIGKILL");
    await once(this.process, "close");
  }
}
