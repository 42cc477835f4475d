import type { Crop } from '../../../client/decks/editor/index.ts';

/** A photo of this many pixels is sharp on a projector, and leaves room to crop. */
const LONGEST_SIDE = 900;
const JPEG_QUALITY = 0.82;

/** Loads a picture, upright by its EXIF data. It rejects one that the browser cannot show. */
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
  // What is transparent takes the colour of a card's face.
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

/** `toBlob` waits for the browser to be idle, which can take a second for each small picture. */
export function jpegUrlOf(canvas: HTMLCanvasElement): string {
  return canvas.toDataURL('image/jpeg', JPEG_QUALITY);
}

export async function shrunk(photo: File): Promise<Uint8Array> {
  const url = URL.createObjectURL(photo);
  try {
    return await jpegOf(drawn(await decoded(url)));
  } finally {
    URL.revokeObjectURL(url);
  }
}
