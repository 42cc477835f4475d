/** Sharp on a projector, with room to crop. */
const LONGEST_SIDE = 900;
const JPEG_QUALITY = 0.82;

/** A square of a picture: how far it is zoomed, and where it lies, from 0 to 1 each way. */
export interface Crop {
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

/** The browser turns it upright by its EXIF data. Rejects what it cannot show. */
export async function decoded(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

export function drawn(
  image: HTMLImageElement,
  crop?: Crop,
  longestSide = LONGEST_SIDE,
): HTMLCanvasElement {
  const { naturalWidth: fullWidth, naturalHeight: fullHeight } = image;
  const square = crop && Math.min(fullWidth, fullHeight) / crop.zoom;
  const [width, height] = [square ?? fullWidth, square ?? fullHeight];
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no memory left for a canvas.');
  // The colour of a card's face, for what is transparent.
  pen.fillStyle = '#fffdf8';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  const left = (fullWidth - width) * (crop?.x ?? 0);
  const top = (fullHeight - height) * (crop?.y ?? 0);
  pen.drawImage(image, -left * scale, -top * scale, fullWidth * scale, fullHeight * scale);
  return canvas;
}

/** Only the pixels are written, so where and when the photo was taken is left behind. */
export async function jpegOf(canvas: HTMLCanvasElement): Promise<Uint8Array> {
  const blob = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY),
  );
  if (!blob) throw new Error('The picture could not be written.');
  return new Uint8Array(await blob.arrayBuffer());
}

export async function shrunk(photo: File): Promise<Uint8Array> {
  const url = URL.createObjectURL(photo);
  try {
    return await jpegOf(drawn(await decoded(url)));
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** "Aunt_Mei.jpg" says who it is. "IMG_2041.jpg" says nothing. */
export function nameIn(fileName: string): string | undefined {
  const name = fileName
    .replace(/\.\w+$/, '')
    .replace(/[_\s]+/g, ' ')
    .trim();
  const isFromCamera = /^(img|dscn?|pxl|image|photo|screenshot)?[\d\W]*$|\d{6}|^[\da-f-]{12,}$/i;
  return isFromCamera.test(name) ? undefined : name;
}
