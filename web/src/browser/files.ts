// Saving and printing. Nothing here leaves the computer.

/** Every browser can fill a canvas of this many pixels, and of this length. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;
const SHARPEST = 3;

export function save(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function imageSource(svg: string): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}

async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = imageSource(svg);
  await image.decode();
  return image;
}

export async function savePng(name: string, svg: string): Promise<void> {
  const image = await imageOf(svg);
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    SHARPEST,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => {
    if (blob) save(name, blob, "image/png");
  });
}

/** Prints the figure alone on a page. */
export async function printFigure(svg: string): Promise<void> {
  const image = await imageOf(svg);
  document.getElementById("printed")?.remove();
  image.id = "printed";
  document.body.prepend(image);
  addEventListener("afterprint", () => image.remove(), { once: true });
  print();
}

/** The byte-order mark is what makes Excel read accents correctly. */
export function saveCsv(name: string, rows: (string | number)[][], separator: string): void {
  const cell = (value: string | number): string =>
    typeof value === "string" && /[",;\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : String(value);
  save(
    name,
    `\ufeff${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`,
    "text/csv;charset=utf-8",
  );
}
