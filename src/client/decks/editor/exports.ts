import { writeCsv } from '../../../formats/decks/csv.ts';
import {
  builtInPicture,
  type Deck,
  type DeckWithFiles,
  fileNamesOf,
} from '../../../formats/decks/deck.ts';
import { MAX_BYTES, MEGABYTE } from '../../../formats/decks/limits.ts';
import { withBuiltInPictures, writePage } from '../../../formats/decks/page.ts';
import { notice } from '../../shell/notices.ts';
import type { EditorContext } from './context.ts';
import type { EditorDevice } from './device.ts';

export const EXPORT_FORMATS = ['html', 'pairfive', 'csv', 'print', 'scorm'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const WRITERS: Record<ExportFormat, (deck: Deck, context: EditorContext) => Promise<void>> = {
  async html(deck, { device }) {
    device.download(`${nameOf(deck)}.html`, writePage(...(await forPlayer(deck, device))));
  },
  async scorm(deck, { device }) {
    const { writeScorm } = await import('../../../formats/decks/scorm.ts');
    device.download(`${nameOf(deck)}.scorm.zip`, writeScorm(...(await forPlayer(deck, device))));
  },
  pairfive: (deck, context) => saveArchive(nameOf(deck), [deck], context),
  csv: async (deck, { device }) => device.download(`${nameOf(deck)}.csv`, writeCsv(deck)),
  print: (deck, { device }) => device.print(deck),
};

export function exportDeck(
  format: ExportFormat,
  deck: Deck,
  context: EditorContext,
): Promise<void> {
  return WRITERS[format](deck, context).catch(() => context.report(notice('shell', 'loadFailed')));
}

/** Saves every deck in one file. Unfinished decks go in as they are. */
export function backUpDecks(context: EditorContext): Promise<void> {
  const { app, keptDecks, report } = context;
  const decks = keptDecks.all.map(({ deck }) => deck);
  // biome-ignore lint/style/noRestrictedGlobals: it only writes out the host's time.
  const name = `pairfive-${new Date(app.host.clock.now()).toISOString().slice(0, 10)}`;
  return saveArchive(name, decks, context).catch(() => report(notice('shell', 'loadFailed')));
}

async function saveArchive(
  name: string,
  decks: readonly Deck[],
  { device, report }: EditorContext,
): Promise<void> {
  const { writeArchive } = await import('../../../formats/decks/archive.ts');
  const bytes = writeArchive(await Promise.all(decks.map((deck) => withFiles(deck, device))));
  if (bytes.length > MAX_BYTES) report(notice('deckEditor', 'tooBigToOpen', MAX_BYTES / MEGABYTE));
  else device.download(`${name}.pairfive`, bytes);
}

/** Gives the player's template, and the deck with all that it shows. */
async function forPlayer(deck: Deck, device: EditorDevice): Promise<[string, DeckWithFiles]> {
  const readPicture = (id: string) => device.files.get(builtInPicture(id));
  return [
    await device.loadPlayer(),
    await withBuiltInPictures(await withFiles(deck, device), readPicture),
  ];
}

async function withFiles(deck: Deck, device: EditorDevice): Promise<DeckWithFiles> {
  const files = new Map<string, Uint8Array>();
  for (const name of fileNamesOf(deck)) {
    const bytes = await device.files.get(name);
    if (bytes) files.set(name, bytes);
  }
  return { deck, files };
}

function nameOf({ title }: Deck): string {
  return title.trim().slice(0, 80) || 'deck';
}
