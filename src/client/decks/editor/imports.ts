import { withFilesRenamed } from '../../../decks/sides.ts';
import type { Deck, DeckWithFiles } from '../../../formats/decks/deck.ts';
import { MAX_BYTES, MEGABYTE } from '../../../formats/decks/limits.ts';
import { notice } from '../../shell/notices.ts';
import type { EditorContext } from './context.ts';
import type { PickedFile } from './device.ts';

export function isPhoto({ type, name }: PickedFile): boolean {
  return /^image\/|\.hei[cf]$/i.test(type || name);
}

/** The name of what a photo shows: "Aunt_Mei.jpg" has one, and "IMG_2041.jpg" has none. */
export function nameOfPhoto(file: PickedFile): string | undefined {
  const name = file.name
    .replace(/\.\w+$/, '')
    .replace(/[_\s]+/g, ' ')
    .trim();
  const isFromCamera = /^(img|dscn?|pxl|image|photo|screenshot)?[\d\W]*$|\d{6}|^[\da-f-]{12,}$/i;
  return isFromCamera.test(name) ? undefined : name;
}

/** Reads a file into the preview, or reports why it cannot be read. */
export async function previewFile(
  file: PickedFile,
  isOneOfMany: boolean,
  { device, preview, report }: EditorContext,
): Promise<void> {
  const { name, size } = file;
  if (size > MAX_BYTES) return report(notice('deckEditor', 'tooBig', name, MAX_BYTES / MEGABYTE));
  const bytes = await device.readFile(file).catch(() => undefined);
  if (!bytes) return report(notice('deckEditor', 'cannotRead', name));
  if (isOneOfMany) report(notice('deckEditor', 'oneFile', name));
  try {
    const { readDeckFile, ENCODINGS } = await import('../../../formats/decks/file.ts');
    await preview.replaceWith({
      read: (choices) => readDeckFile(name, bytes, choices),
      encodings: ENCODINGS,
    });
  } catch {
    report(notice('shell', 'loadFailed'));
  }
}

/** Stores a deck's pictures and sounds, and gives the deck with the names that they now have. */
export async function storeFiles(
  { deck, files }: DeckWithFiles,
  { device }: EditorContext,
): Promise<Deck> {
  const names = new Map<string, string>();
  for (const [name, bytes] of files) names.set(name, await device.files.add(bytes));
  return withFilesRenamed(deck, (name) => names.get(name) ?? name);
}
