import { APP_TEXTS } from '../../../client/shell/texts.ts';
import { writeCsv } from '../../../formats/decks/csv.ts';
import type { Deck } from '../../../formats/decks/deck.ts';
import { MAX_BYTES } from '../../../formats/decks/limits.ts';
import { writePage } from '../../../formats/decks/page.ts';
import { download } from '../download.ts';
import { EDITOR_TEXTS } from './texts.ts';
import type { Workshop } from './workshop.ts';

export const EXPORTS = ['html', 'pairfive', 'csv', 'print'] as const;
type Export = (typeof EXPORTS)[number];

const WRITERS: Readonly<Record<Export, (deck: Deck, workshop: Workshop) => Promise<void>>> = {
  async html(deck, { own }) {
    const response = await fetch('player.html');
    if (!response.ok) throw new Error(`The player is missing: ${response.status}`);
    download(`${nameOf(deck)}.html`, writePage(await response.text(), await own.files.pack(deck)));
  },
  pairfive: (deck, workshop) => saveArchive(nameOf(deck), [deck], workshop),
  csv: async (deck) => download(`${nameOf(deck)}.csv`, writeCsv(deck)),
  print: async (deck, { own }) => (await import('./print.tsx')).printCards(deck, own.files),
};

export function exportDeck(kind: Export, deck: Deck, workshop: Workshop): Promise<void> {
  return WRITERS[kind](deck, workshop).catch(() => loadFailed(workshop));
}

/** Drafts go in as they are. */
export function backUp(workshop: Workshop): Promise<void> {
  const decks = workshop.own.library.decks.map(({ deck }) => deck);
  const name = `pairfive-${new Date().toISOString().slice(0, 10)}`;
  return saveArchive(name, decks, workshop).catch(() => loadFailed(workshop));
}

async function saveArchive(
  name: string,
  decks: readonly Deck[],
  workshop: Workshop,
): Promise<void> {
  const { writeArchive } = await import('../../../formats/decks/archive.ts');
  const bytes = writeArchive(await Promise.all(decks.map((deck) => workshop.own.files.pack(deck))));
  if (bytes.length > MAX_BYTES)
    workshop.complain((language) => EDITOR_TEXTS[language].tooBigToOpen);
  else download(`${name}.pairfive`, bytes);
}

function loadFailed(workshop: Workshop): void {
  workshop.complain((language) => APP_TEXTS[language].loadFailed);
}

function nameOf({ title }: Deck): string {
  return title.trim().slice(0, 80) || 'deck';
}
