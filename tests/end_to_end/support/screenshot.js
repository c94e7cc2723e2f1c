// A phone's screenshot of another program's Minesweeper, drawn on a canvas.

/** Medium. The numbers prove some squares safe. */
export const ROWS = [
  "????????????????",
  "????????????????",
  "????????????????",
  "????????????????",
  "????????????????",
  "????????????????",
  "???????2111?????",
  "???????1001?????",
  "1123?311002?????",
  "0001?100112?????",
  "000111001???????",
  "000000112???????",
  "0011101?????????",
  "001?101?????????",
  "0011101?????????",
  "0000001?????????",
];

/** Draws the picture in the page. The function that it returns drops it on the game.
 * @param {import("playwright-core").Page} page
 * @param {"image/png" | "image/jpeg"} type */
export async function drawScreenshot(page, type) {
  const files = await page.evaluateHandle(
    async ({ rows, type }) => {
      const COLOURS = ["", "#1565c0", "#2e7d32", "#c62828", "#6a1b9a", "#ef6c00"];
      const SIDE = 70;
      const picture = new OffscreenCanvas(1170, 2532);
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (picture.getContext("2d"));
      pen.fillStyle = "#fafafa";
      pen.fillRect(0, 0, picture.width, picture.height);
      pen.font = "bold 46px sans-serif";
      pen.textAlign = "center";
      pen.fillStyle = "#222";
      pen.fillText("9:41", 120, 90);
      pen.fillText("Mines 40      Time 1:07", 585, 480);
      for (const [row, letters] of rows.entries()) {
        for (const [column, letter] of [...letters].entries()) {
          const x = 25 + column * SIDE;
          const y = 640 + row * SIDE;
          pen.fillStyle = letter === "?" ? "#5c8fd6" : "#e6e6e6";
          pen.beginPath();
          pen.roundRect(x + 3, y + 3, SIDE - 6, SIDE - 6, 10);
          pen.fill();
          pen.fillStyle = COLOURS[Number(letter)] ?? "";
          if (Number(letter) > 0) pen.fillText(letter, x + SIDE / 2, y + 52);
        }
      }
      const files = new DataTransfer();
      files.items.add(new File([await picture.convertToBlob({ type })], "screenshot", { type }));
      return files;
    },
    { rows: ROWS, type },
  );
  return () => page.dispatchEvent("canvas", "drop", { dataTransfer: files });
}
