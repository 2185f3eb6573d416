// Decodes a picture for the engine.

import { PICTURES } from "../generated/constants.js";
import { t } from "../sentences.js";

const SCRAMBLED = t(
  "This browser's fingerprint protection scrambled the picture. Allow this site to read canvas data and try again, or type the board.",
);

/**
 * Loading gives the size without yet decoding the pixels.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement>}
 */
function open(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(new Error(t("That file is not a picture that this browser can open.")));
  }).finally(() => URL.revokeObjectURL(image.src));
}

/**
 * Whether what is drawn can be read back. Some browsers add faint noise, which does no harm.
 * @param {CanvasRenderingContext2D} pen
 */
function readsBack(pen) {
  const colour = [40, 120, 200, 255];
  pen.fillStyle = `rgb(${colour.slice(0, 3)})`;
  pen.fillRect(0, 0, pen.canvas.width, 1);
  const { data } = pen.getImageData(0, 0, pen.canvas.width, 1);
  return data.every((value, n) => Math.abs(value - (colour[n % 4] ?? 0)) < 16);
}

/** @param {HTMLImageElement} image */
function decode(image) {
  const area = image.naturalWidth * image.naturalHeight;
  if (area > PICTURES.most) throw new Error(PICTURES.tooLarge);
  const scale = Math.min(1, Math.sqrt(PICTURES.read / area));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error(t("This browser could not decode the picture."));
  if (!readsBack(pen)) throw new Error(SCRAMBLED);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}

/**
 * Rejects with a message for the player.
 * @param {Blob} file
 */
export async function preparePicture(file) {
  const { width, height, data } = decode(await open(file));
  return { width, height, pixels: new Uint8Array(data.buffer) };
}
