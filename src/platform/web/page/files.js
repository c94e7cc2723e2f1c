// Files and pictures that come in: picked, dropped or pasted.
import { send } from "./game.js";
import { element } from "./page.js";

// As in src/ui/host.rs.
const MAX_FILE_BYTES = 512 << 20;
// An iPhone refuses a canvas of over 16 megapixels, so a picture is read in strips.
const STRIP_PIXELS = 4e6;

/** @param {Blob & { name?: string }} [file] */
async function sendFile(file) {
  if (!file) return;
  try {
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
    send("file", { text: file.name, bytes });
  } catch (error) {
    send("file-failed", { text: file.name, bytes: new TextEncoder().encode(String(error)) });
  }
}

/** A browser copies a picture with its address, and an office program text with its picture.
 * @type {(text: string, file?: Blob) => unknown} */
const sendPasted = (text, file) =>
  file && /^(http(?!.*code=)|$)/.test(text) ? sendFile(file) : send("pasted", { text });

/** @param {DataTransfer | null} data What was pasted or dropped. */
export function sendTransfer(data) {
  const file = data?.files[0];
  const text = data?.getData("text/plain") ?? "";
  // A file manager adds the file's name or its path.
  if (file && text.includes(file.name)) sendFile(file);
  else sendPasted(text, file);
}

export async function paste() {
  try {
    // Each reading may ask the player, so there is only one.
    const [item] = await navigator.clipboard.read();
    const take = (/** @type {string} */ type) => (item?.types.includes(type) ? item.getType(type) : undefined);
    sendPasted((await (await take("text/plain"))?.text()) ?? "", await take("image/png"));
  } catch {
    send("paste-refused");
  }
}

/** @param {string} accept The types to offer. */
export function pick(accept) {
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  picker.accept = accept;
  picker.onchange = async () => {
    await sendFile(picker.files?.[0]);
    // So that the same file can be picked again.
    picker.value = "";
  };
  picker.click();
}

/** Decodes a PNG or a JPEG whose size the game has checked, at its full size.
 * @param {GameRequest} request */
export async function decodePicture({ bytes: file }) {
  try {
    const picture = await createImageBitmap(new Blob([file]), { colorSpaceConversion: "none" });
    const { width, height } = picture;
    const bytes = new Uint8Array(4 * width * height);
    const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
    const strip = Object.assign(document.createElement("canvas"), { width, height: rows });
    const context = /** @type {CanvasRenderingContext2D} */ (strip.getContext("2d", { willReadFrequently: true }));
    context.globalCompositeOperation = "copy";
    for (let top = 0; top < height; top += rows) {
      context.drawImage(picture, 0, -top);
      bytes.set(context.getImageData(0, 0, width, Math.min(rows, height - top)).data, 4 * width * top);
    }
    picture.close();
    send("picture", { x: width, y: height, bytes });
  } catch (error) {
    send(error instanceof RangeError ? "picture-no-memory" : "picture-damaged");
  }
}
