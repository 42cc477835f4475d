import { err, ok, type Result } from '../../core/result.ts';
import { ARCHIVE_MANIFEST, readArchive } from './archive.ts';
import { attachFiles, type DecksReading } from './attach.ts';
import { binaryKindOf, zipKindOf } from './foreign.ts';
import { H5P_MANIFEST, readH5p } from './h5p.ts';
import { readDeckJson } from './json.ts';
import { MAX_BYTES, MAX_TEXT_BYTES } from './limits.ts';
import { decksOf, type TableChoices, type TableReading } from './list/table.ts';
import { type ListChoices, readList } from './list.ts';
import type { Refusal, Warning } from './problem.ts';
import { unzip } from './unzip.ts';
import { folderWith } from './zip.ts';

export { ENCODINGS } from '../encodings.ts';

export interface FileChoices extends ListChoices {
  /** One of `ENCODINGS`. */
  readonly encoding?: string;
  /** Of a workbook, from 0. */
  readonly sheet?: number;
}

export interface FileReading extends DecksReading {
  /** How a list was read. Text has a separator and an encoding, and a workbook has sheets. */
  readonly list: {
    readonly choices: FileChoices & TableChoices;
    readonly columnNames: readonly string[];
    readonly sheetNames?: readonly string[];
    readonly unitColumn?: number;
  } | null;
}

type Outcome = Result<FileReading, Refusal>;

const JSON_START = /^\s*(\[\s*)?\{\s*("[^"\n]*"\s*:|\}\s*$)|^\s*\[\s*(\[\s*"|\]\s*$)/;

/** Tells the format by content. `name` gives the title where the file has none. */
export async function readDeckFile(
  name: string,
  bytes: Uint8Array,
  choices: FileChoices = {},
): Promise<Outcome> {
  if (bytes.length > MAX_BYTES) return err({ code: 'tooBig' });
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
  return isZip ? readZip(name, bytes, choices) : readText(name, bytes, choices);
}

async function readZip(name: string, bytes: Uint8Array, choices: FileChoices): Promise<Outcome> {
  const entries = await unzip(bytes);
  if (!entries.ok) return entries;
  const workbook = folderWith('xl/workbook.xml', entries.value);
  const archive = folderWith(ARCHIVE_MANIFEST, entries.value);
  const h5p = folderWith(H5P_MANIFEST, entries.value);
  const reading = (archive && readArchive(archive)) ?? (h5p && readH5p(h5p));
  if (reading) return reading.ok ? ok({ ...reading.value, list: null }) : reading;
  if (workbook) {
    const { readXlsx } = await import('./xlsx.ts');
    const sheet = readXlsx(workbook, choices);
    return sheet.ok ? ok(fromTable(name, sheet.value)) : sheet;
  }
  return err({ code: 'notADeck', kind: zipKindOf(Array.from(entries.value.keys())) });
}

async function readText(name: string, bytes: Uint8Array, choices: FileChoices): Promise<Outcome> {
  const kind = binaryKindOf(bytes);
  if (kind) return err({ code: 'notADeck', kind });
  if (bytes.length > MAX_TEXT_BYTES) return err({ code: 'textTooBig' });
  const { decodeText, detectEncoding } = await import('../text.ts');
  const encoding = choices.encoding ?? detectEncoding(bytes);
  const text = decodeText(bytes, encoding);
  if (!choices.encoding && isBinary(text)) return err({ code: 'notADeck', kind: 'unknown' });
  const warnings: Warning[] = [];
  const isGuess = !choices.encoding && !encoding.startsWith('utf');
  if (isGuess) warnings.push({ code: 'guessedEncoding', encoding });
  if (text.includes('\ufffd')) warnings.push({ code: 'brokenCharacters' });
  if (JSON_START.test(text.slice(0, 1000))) return readJsonFile(name, text, warnings);
  const list = readList(text, choices);
  if (!list.ok) return list;
  return ok(
    fromTable(name, {
      ...list.value,
      warnings: [...warnings, ...list.value.warnings],
      choices: { ...list.value.choices, encoding },
    }),
  );
}

/** Text has next to no control characters, and no private ones as noise read as UTF-16 has. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const noise = sample.replace(/[\t-\r -\udfff\uf000-\uffff]/g, '');
  return noise.length > 1 + sample.length / 50;
}

function readJsonFile(name: string, text: string, warnings: Warning[]): Outcome {
  const deck = readDeckJson(name, text);
  if (!deck.ok) return deck;
  return ok({ decks: [attachFiles(deck.value, () => undefined, warnings)], warnings, list: null });
}

function fromTable(name: string, reading: TableReading & FileReading['list']): FileReading {
  const { deck, units: _, warnings, ...list } = reading;
  return { decks: decksOf(reading, deck.title || name.replace(/\.\w+$/, '')), warnings, list };
}
