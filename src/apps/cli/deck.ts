import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { canBePlayed } from '../../decks/dealer.ts';
import { Illustrator } from '../../decks/illustrator.ts';
import { writeArchive } from '../../formats/decks/archive.ts';
import { writeCsv } from '../../formats/decks/csv.ts';
import type { Deck, DeckWithFiles, Side } from '../../formats/decks/deck.ts';
import { type FileChoices, type FileReading, readDeckFile } from '../../formats/decks/file.ts';
import { MAX_BYTES } from '../../formats/decks/limits.ts';
import { withBuiltInPictures, writePage } from '../../formats/decks/page.ts';
import { isSkippedLine, type Problem } from '../../formats/decks/problem.ts';
import { writeScorm } from '../../formats/decks/scorm.ts';
import texts from '../../locales/en/deck-problems.ts';
import { describeDeckProblem } from '../../phrases/decks.ts';
import { BadInput, causeOf, printable, warn } from './bad-input.ts';
import { readUpTo } from './read-file.ts';
import { replaceFile } from './write-file.ts';

export interface DeckOptions extends Omit<FileChoices, 'split'> {
  /** A column from 0, or `true` for the one that holds the units. */
  readonly split?: number | true;
  readonly json?: boolean;
  readonly out?: string;
  readonly pictures?: boolean;
  /** The place of the wanted deck among several, from 0. */
  readonly pick?: number;
}

type Content = string | Uint8Array;

const SITE = new URL('../../../web/', import.meta.url);

interface Format {
  readonly keepsFiles: boolean;
  readonly write: (decks: readonly DeckWithFiles[]) => Content | Promise<Content>;
}

/** What `--out` writes, by the end of the name. */
const FORMATS: Readonly<Record<string, Format>> = {
  '.pairfive': { keepsFiles: true, write: writeArchive },
  '.html': {
    keepsFiles: true,
    write: async (decks) => writePage(...(await forPlayer(only(decks)))),
  },
  '.scorm.zip': {
    keepsFiles: true,
    write: async (decks) => writeScorm(...(await forPlayer(only(decks)))),
  },
  '.csv': { keepsFiles: false, write: (decks) => writeCsv(only(decks).deck) },
  '.json': {
    keepsFiles: false,
    write: (decks) => `${JSON.stringify(only(decks).deck, null, 2)}\n`,
  },
};

export async function showDeck(file: string, options: DeckOptions): Promise<void> {
  const reading = await read(file, options);
  const chosen = picked(reading.decks, options.pick);
  for (const warning of reading.warnings) warnOf(warning);
  const decks = options.pictures ? await Promise.all(chosen.map(illustrated)) : chosen;
  if (options.out !== undefined) await save(decks, options.out, file);
  for (const { deck } of decks) {
    if (options.json) console.log(asJson(deck, reading));
    else if (options.out === undefined) console.log(forPeople(deck, reading));
  }
}

async function read(file: string, { split, ...choices }: DeckOptions): Promise<FileReading> {
  const bytes = await readBytes(file);
  const readWith = async (split?: number): Promise<FileReading> => {
    const reading = await readDeckFile(basename(file), bytes, { ...choices, split });
    if (!reading.ok) throw new BadInput(`${file}: ${inWords(reading.error)}`);
    return reading.value;
  };
  if (split !== true) return readWith(split);
  const unitColumn = (await readWith()).list?.unitColumn;
  if (unitColumn === undefined)
    throw new BadInput(`${file}: no column seems to hold units, so give --split its number`);
  return readWith(unitColumn);
}

async function illustrated({ deck, files }: DeckWithFiles): Promise<DeckWithFiles> {
  const illustrator = await Illustrator.for(deck, async (language) =>
    JSON.parse(await readFile(new URL(`pictures/names/${language}.json`, SITE), 'utf8')),
  );
  const filled = illustrator.fill(deck);
  const count = filled.pairs.filter((pair, place) => pair !== deck.pairs[place]).length;
  console.error(`Found pictures for ${count} of ${deck.pairs.length} pairs`);
  return { deck: filled, files };
}

async function readBytes(file: string): Promise<Uint8Array> {
  // A file that states its size is refused unread. `readUpTo` reports one that cannot be opened.
  const size = (await stat(file).catch(() => undefined))?.size ?? 0;
  if (size > MAX_BYTES) throw new BadInput(`${file}: ${inWords({ code: 'tooBig' })}`);
  return readUpTo(MAX_BYTES, file);
}

function picked(
  decks: readonly DeckWithFiles[],
  index: number | undefined,
): readonly DeckWithFiles[] {
  if (index === undefined) return decks;
  if (index < decks.length) return decks.slice(index, index + 1);
  throw new BadInput(`there is no deck ${index + 1}: the file has ${decks.length}`);
}

/** Gives the player's template, and the deck with all that it shows. */
async function forPlayer(read: DeckWithFiles): Promise<[string, DeckWithFiles]> {
  if (!canBePlayed(read.deck)) throw new BadInput('a game needs at least two pairs');
  const readPicture = (id: string): Promise<Uint8Array | undefined> =>
    readFile(new URL(`pictures/${id}.svg`, SITE)).catch(() => undefined);
  return [
    await readFile(new URL('player.html', SITE), 'utf8'),
    await withBuiltInPictures(read, readPicture),
  ];
}

function only(decks: readonly DeckWithFiles[]): DeckWithFiles {
  if (decks[0] && decks.length === 1) return decks[0];
  throw new BadInput(`this format holds one deck: choose one of the ${decks.length} with --pick`);
}

async function save(decks: readonly DeckWithFiles[], out: string, input: string): Promise<void> {
  const [, format] = Object.entries(FORMATS).find(([end]) => out.toLowerCase().endsWith(end)) ?? [];
  if (!format) throw new BadInput(`--out must end in one of ${Object.keys(FORMATS).join(', ')}`);
  const [source, target] = await Promise.all([stat(input), stat(out).catch(() => undefined)]);
  if (source.dev === target?.dev && source.ino === target.ino) {
    throw new BadInput(`${out} is the file being read: give --out another name`);
  }
  await replaceFile(out, await format.write(decks)).catch((error: unknown) => {
    throw new BadInput(`cannot write ${out}: ${causeOf(error)}`);
  });
  const count = decks.reduce((sum, { files }) => sum + files.size, 0);
  if (count > 0 && !format.keepsFiles) warnOf({ code: 'mediaLeftOut', count });
  console.error(oneLine(`Wrote ${out}`));
}

function asJson(deck: Deck, { warnings }: FileReading): string {
  return JSON.stringify({
    ...deck,
    warnings: warnings.map(inWords),
    skippedLines: warnings.filter(isSkippedLine).map(({ line }) => line),
  });
}

function forPeople({ title, pairs, credits }: Deck, { list }: FileReading): string {
  const width = String(pairs.length).length;
  const lines = pairs.map(({ a, b, note }, index) => {
    const number = String(index + 1).padStart(width);
    return `${number}  ${describeSide(a)}  ↔  ${describeSide(b)}${note ? `  (${note})` : ''}`;
  });
  return [
    `${title}: ${pairs.length} ${pairs.length === 1 ? 'pair' : 'pairs'}`,
    ...(list ? [`Read with ${asFlags(list.choices)}`] : []),
    ...lines,
    ...credits.map((credit) => `Credit: ${credit}`),
  ]
    .map(oneLine)
    .join('\n');
}

function describeSide({ text, picture, sound, name }: Side): string {
  const media = [name, picture, sound].filter(Boolean).join(', ');
  return [text, media && `[${media}]`].filter(Boolean).join(' ');
}

function asFlags({
  separator,
  keepNumbers,
  encoding,
  sheet,
  header,
  columns,
  split,
}: FileChoices): string {
  return [
    separator && `--separator ${separator}`,
    keepNumbers && '--keep-numbers',
    encoding && `--encoding ${encoding}`,
    sheet !== undefined && `--sheet ${sheet + 1}`,
    header ? '--header' : '--no-header',
    `--columns ${columns?.map((column) => column + 1)}`,
    typeof split === 'number' && `--split ${split + 1}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function inWords(problem: Problem): string {
  return describeDeckProblem(problem, texts);
}

function warnOf(problem: Problem): void {
  warn(oneLine(inWords(problem)));
}

function oneLine(text: string): string {
  return printable(text.replaceAll('\n', ' / '));
}
