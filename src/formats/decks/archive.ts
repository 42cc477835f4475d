import { strToU8 } from 'fflate';
import { err, ok, type Result } from '../../core/result.ts';
import { attachFiles, type DecksReading } from './attach.ts';
import { type DeckWithFiles, fileNamesOf } from './deck.ts';
import { fieldsOf, readDeckJson, readJson } from './json.ts';
import type { Refusal, Warning } from './problem.ts';
import { type Files, zip } from './zip.ts';

export const ARCHIVE_MANIFEST = 'pairfive.json';
const VERSION = 1;

/** A `.pairfive` file: one deck, or a backup of many. */
export function writeArchive(decks: readonly DeckWithFiles[]): Uint8Array {
  const manifest = { version: VERSION, decks: decks.length };
  const entries = new Map<string, Uint8Array>([
    [ARCHIVE_MANIFEST, strToU8(JSON.stringify(manifest))],
  ]);
  decks.forEach(({ deck, files }, index) => {
    entries.set(deckPath(index), strToU8(JSON.stringify(deck)));
    for (const name of fileNamesOf(deck)) {
      const bytes = files.get(name);
      if (bytes) entries.set(filePath(index, name), bytes);
    }
  });
  return zip(entries);
}

export function readArchive(entries: Files): Result<DecksReading, Refusal> {
  const manifest = readJson(ARCHIVE_MANIFEST, entries.get(ARCHIVE_MANIFEST));
  if (!manifest.ok) return manifest;
  const { version, decks: count } = fieldsOf(manifest.value);
  if (typeof version === 'number' && version > VERSION) return err({ code: 'newerVersion' });
  if (version !== VERSION || typeof count !== 'number') {
    return err({ code: 'damagedPart', file: ARCHIVE_MANIFEST });
  }
  const decks: DeckWithFiles[] = [];
  const warnings: Warning[] = [];
  for (let index = 0; index < count; index++) {
    const deck = readDeckJson(deckPath(index), entries.get(deckPath(index)));
    if (!deck.ok) return deck;
    decks.push(attachFiles(deck.value, (name) => entries.get(filePath(index, name)), warnings));
  }
  return decks.length > 0 ? ok({ decks, warnings }) : err({ code: 'empty' });
}

function deckPath(index: number): string {
  return `decks/${index + 1}/deck.json`;
}

/** Escaped, so that no name leads an unzipping program out of the folder. */
function filePath(index: number, name: string): string {
  const escaped = name.replace(/^\.|[^\w.-]/g, (char) => `%${char.charCodeAt(0).toString(16)};`);
  return `decks/${index + 1}/files/${escaped}`;
}
