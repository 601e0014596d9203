// The pictures that the host has sent, by name, and how a list of placed ones is painted.

const DECODED = 1500;
const files = new Map();
const bitmaps = new Map();

/** Cut one message into the pictures that it holds. */
export function keep(bytes, lengths) {
  let start = 0;
  for (const [name, length] of lengths) {
    files.set(name, new Blob([new Uint8Array(bytes, start, length)], { type: "image/webp" }));
    start += length;
  }
}

/** Make these drawings ready to paint. Decoded pictures are large, so the longest unused are let go. */
export async function decode(drawings) {
  const names = new Set(drawings.flat().map(([name]) => name));
  await Promise.all(
    [...names].map(async (name) => {
      const bitmap = bitmaps.get(name) ?? (await createImageBitmap(files.get(name)));
      bitmaps.delete(name);
      bitmaps.set(name, bitmap);
    }),
  );
  for (const [name, bitmap] of bitmaps) {
    if (bitmaps.size <= DECODED || names.has(name)) break;
    bitmap.close();
    bitmaps.delete(name);
  }
}

export function paint(canvas, drawing, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  pen.clearRect(0, 0, width, height);
  for (const [name, ...box] of drawing) pen.drawImage(bitmaps.get(name), ...box);
}
