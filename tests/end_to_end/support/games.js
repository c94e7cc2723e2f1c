// Whole games. The boards and dice that they expect come from the native command line.
import { command, words } from "./project.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("./player.js").Spot} Square */

export class Board {
  /** @param {string} text */
  constructor(text) {
    this.rows = text.trim().split("\n");
    this.squares = this.rows.flatMap((row, y) => [...row].map((face, x) => ({ x, y, face })));
    this.mines = this.squares.filter(({ face }) => face === "*");
  }

  /** @param {string[]} options Of `mines generate`. */
  static generate = (...options) => new Board(command(["mines", "generate", ...options]));

  /** The first board of a seed, if it is first dug in the middle.
   * @param {number} seed */
  static easy = (seed) => Board.generate("--level", "easy", "--seed", String(seed));

  /** The digs that clear the board, starting from its `o`. */
  digs() {
    const hidden = new Set(this.squares.filter(({ face }) => face !== "*"));
    const open = (/** @type {typeof this.squares[0]} */ square) => {
      if (!hidden.delete(square)) return false;
      const around = this.squares.filter(({ x, y }) => Math.abs(x - square.x) <= 1 && Math.abs(y - square.y) <= 1);
      if (around.every(({ face }) => face !== "*")) around.forEach(open);
      return true;
    };
    return [...this.squares.filter(({ face }) => face === "o"), ...hidden].filter(open);
  }

  /** Where the squares are on a screen that shows them all.
   * @param {Player} player
   * @param {Square[]} squares */
  async spots(player, squares) {
    const view = await player.find("mines.board");
    const side = view.width / this.rows[0].length;
    return squares.map(({ x, y }) => ({
      x: Math.floor(view.x + (x + 0.5) * side),
      y: Math.floor(view.y + (y + 0.5) * side),
    }));
  }

  /** @param {Player} player */
  async dig(player, squares = this.digs()) {
    for (const spot of await this.spots(player, squares)) await player.clickAt(spot);
  }

  /** @param {Player} player */
  async win(player, squares = this.digs()) {
    await this.dig(player, squares);
    await player.hear("ending.won");
  }
}

/** Plays one player's first game of a seed to its end, checks each throw, and returns the score.
 * @param {Player} player
 * @param {number} seed */
export async function playYatzy(player, seed) {
  const rows = Object.keys(JSON.parse(command(["yatzy", "score", "12345"])));
  const input = rows.map((row) => `throw\nhold 2\nthrow\nthrow\nscore ${row}\n`).join("");
  const replies = command(["yatzy", "play", "--json", "--seed", String(seed)], { input })
    .trim()
    .split("\n");
  let reply = JSON.parse(replies.shift() ?? "");
  for (const line of input.trim().split("\n")) {
    reply = JSON.parse(replies.shift() ?? "");
    const [verb, what] = line.split(" ");
    if (verb === "throw") {
      await player.click("yatzy.throw");
      await player.hear(words("yatzy.thrown", { dice: [...reply.dice].join(" "), left: reply.throws_left }));
    } else if (verb === "hold") {
      await player.click(words("yatzy.die", { place: what }));
    } else {
      // A finger has to confirm.
      if (player.hands.touch) await player.click(`row.${what}`);
      await player.click(`row.${what}`);
    }
  }
  await player.find("review.title");
  return reply.cards[0].total;
}

/** The gist of each game in an export.
 * @param {{ games: { game: string, result?: string, score?: number, players?: { score: number }[] }[] }} records */
export const results = ({ games }) =>
  games.map(({ game, result, score, players }) => `${game} ${score ?? result ?? players?.[0].score}`);
