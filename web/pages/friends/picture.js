// Draws a week's table as a picture. It looks the same whoever's theme it was made in.

import { t } from "../../sentences.js";
import { block, INK, TILES } from "../play/card.js";

const [WIDTH, MARGIN, TOP, ROW, FIRST_DAY, DAY] = [1080, 56, 210, 80, 400, 74];
const TOTAL = 7.3; // its column
/** An older iPhone draws nothing on a canvas of more than 16,777,216 pixels. */
const MAX_HEIGHT = Math.floor(16_777_216 / WIDTH);

/**
 * @param {import("../../generated/protocol").WeekTable} week
 * @returns {Promise<Blob | null>}
 */
export function drawWeek({ title, days, rows, ownName }) {
  const canvas = document.createElement("canvas");
  const height = TOP + rows.length * ROW + MARGIN;
  canvas.height = Math.min(height, MAX_HEIGHT);
  canvas.width = Math.ceil((WIDTH * canvas.height) / height);
  const pen = canvas.getContext("2d");
  if (!pen) return Promise.resolve(null);
  pen.scale(canvas.width / WIDTH, canvas.height / height);
  /** @type {(text: string, x: number, y: number, font: string, colour?: string, room?: number) => void} */
  const write = (text, x, y, font, colour = INK.text, room = 0) => {
    pen.font = `${font} "Libre Franklin", system-ui, sans-serif`;
    pen.fillStyle = colour;
    pen.textAlign = room ? "left" : "center";
    pen.textBaseline = "middle";
    pen.fillText(text, x, y, room || undefined);
  };
  const middleOf = (/** @type {number} */ column) => FIRST_DAY + (column + 0.5) * DAY;
  block(pen, INK.paper, [0, 0, WIDTH, height], 0);
  write(title, MARGIN, 84, "800 46px", INK.text, WIDTH - 2 * MARGIN);
  for (const [n, [initial]] of days.entries()) {
    write(initial, middleOf(n), TOP - 30, "600 28px", INK.quiet);
  }
  write(t("Total"), middleOf(TOTAL), TOP - 30, "600 28px", INK.quiet);
  for (const [line, { id, name, cells, points, leads }] of rows.entries()) {
    const y = TOP + (line + 0.5) * ROW;
    if (leads) block(pen, INK.tray, [MARGIN - 20, y - 38, WIDTH - 2 * MARGIN + 40, 76], 16);
    const font = `${leads ? 800 : 500} 36px`;
    // A name stays in its own row, however many accents are piled on it.
    const cell = new Path2D();
    cell.rect(0, y - ROW / 2, FIRST_DAY, ROW);
    pen.save();
    pen.clip(cell);
    write(id === "me" ? ownName : name, MARGIN, y, font, INK.text, FIRST_DAY - MARGIN - 12);
    pen.restore();
    for (const [n, { kind, text }] of cells.entries()) {
      const isPlayed = ["won", "helped", "lost"].includes(kind);
      const fill = kind === "won" ? TILES.g?.[0] : TILES.x?.[1];
      const x = middleOf(days.length ? n : TOTAL); // a weekly puzzle's one cell is its total
      if (isPlayed) block(pen, fill ?? "", [x - 30, y - 30, 60, 60]);
      write(text, x, y + 2, "700 32px", kind === "won" ? "#fff" : INK.text);
    }
    if (days.length) write(String(points), middleOf(TOTAL), y + 2, "800 40px");
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
