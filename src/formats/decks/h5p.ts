import { decodeHTMLStrict } from 'entities/decode';
import { unique } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { attachFiles, type DecksReading } from './attach.ts';
import { type Deck, type DeckPair, type DeckWithFiles, isBlank, type Side } from './deck.ts';
import { fieldsOf, itemsOf, readJson } from './json.ts';
import { clip, MAX_PAIRS, MAX_TEXT_LENGTH, MAX_TITLE_LENGTH } from './limits.ts';
import type { Refusal, Warning } from './problem.ts';
import { COLOUR } from './schema.ts';
import type { Files } from './zip.ts';

export const H5P_MANIFEST = 'h5p.json';
const CONTENT = 'content/content.json';
const MEMORY_GAME = /^H5P\.MemoryGame\b/;
const MAX_DEPTH = 40;
/** H5P's editor fills this grey in when the author chooses no colour. */
const DEFAULT_COLOUR = '#909090';

interface Game {
  readonly params: unknown;
  readonly metadata: unknown;
}

/** A deck for each Memory Game in the package. Its libraries, which are code, are never looked at. */
export function readH5p(entries: Files): Result<DecksReading, Refusal> {
  const manifest = readJson(H5P_MANIFEST, entries.get(H5P_MANIFEST));
  if (!manifest.ok) return manifest;
  const content = readJson(CONTENT, entries.get(CONTENT));
  if (!content.ok) return content;
  const library = textOf(fieldsOf(manifest.value).mainLibrary);
  const games = MEMORY_GAME.test(library)
    ? [{ params: content.value, metadata: manifest.value }]
    : gamesWithin(content.value, MAX_DEPTH);
  if (games.length === 0) return err({ code: 'notMemoryGame', library });
  if (games.flatMap(cardsOf).length > MAX_PAIRS) return err({ code: 'tooManyPairs' });

  const warnings: Warning[] = [];
  const decks = games
    .map((game) => readGame(game, manifest.value, entries, warnings))
    .filter(({ deck }) => deck.pairs.length > 0);
  if (decks.length > 0) return ok({ decks, warnings });
  const first = warnings.find((warning) => 'file' in warning);
  return err(first ? { code: 'noPairs', first } : { code: 'noCards' });
}

/** Container types, such as Column or Course Presentation, each nest their parts differently. */
function gamesWithin(value: unknown, depth: number, found: Game[] = []): Game[] {
  const { library, params, metadata } = fieldsOf(value);
  if (MEMORY_GAME.test(textOf(library))) found.push({ params, metadata });
  else if (depth > 0 && found.length < MAX_PAIRS) {
    for (const part of Object.values(fieldsOf(value))) gamesWithin(part, depth - 1, found);
  }
  return found;
}

function cardsOf({ params }: Game) {
  // In version 1.0 a card is the picture itself.
  return itemsOf(fieldsOf(params).cards).map((card) =>
    fieldsOf(fieldsOf(card).path ? { image: card } : card),
  );
}

function readGame(
  game: Game,
  manifest: unknown,
  entries: Files,
  warnings: Warning[],
): DeckWithFiles {
  const find = (path: string) => entries.get(`content/${path}`);
  const { deck } = attachFiles(deckOf(game, manifest, find), find, warnings);
  const pairs = deck.pairs.filter(({ a, b }, index) => {
    const isWhole = !isBlank(a) && !isBlank(b);
    if (!isWhole) warnings.push({ code: 'emptyCard', card: index + 1 });
    return isWhole;
  });
  const count = pairs.filter(({ a, b }) => !a.name || !b.name).length;
  if (count > 0) warnings.push({ code: 'unnamed', count });
  if (pathOf(fieldsOf(fieldsOf(game.params).lookNFeel).cardBack)) {
    warnings.push({ code: 'backPicture' });
  }
  // Again, to let go of the files of the pairs that were dropped.
  return attachFiles({ ...deck, pairs }, find, warnings);
}

function deckOf(game: Game, manifest: unknown, find: (path: string) => unknown): Deck {
  function sideOf(image: unknown, audio: unknown, alt: unknown): Side {
    // The sounds are alternatives: the same one in several formats.
    const sounds = itemsOf(audio).map(pathOf);
    const [picture, sound, name] = [pathOf(image), sounds.find(find) ?? sounds[0], textOf(alt)];
    return { ...(picture && { picture }), ...(sound && { sound }), ...(name && { name }) };
  }
  const pairs = cardsOf(game).map((card): DeckPair => {
    const a = sideOf(card.image, card.audio, card.imageAlt);
    const b = sideOf(card.match, card.matchAudio, card.matchAlt);
    const note = textOf(card.description);
    return { a, b: isBlank(b) ? a : b, ...(note && { note }) };
  });
  const { behaviour, lookNFeel } = fieldsOf(game.params);
  const back = textOf(fieldsOf(lookNFeel).themeColor);
  const style = COLOUR.test(back) && back !== DEFAULT_COLOUR ? { back } : {};
  const pairsPerGame = Math.floor(Number(textOf(fieldsOf(behaviour).numCardsToUse)));
  const title = textOf(fieldsOf(game.metadata).title) || textOf(fieldsOf(manifest).title);
  return {
    title: clip(title, MAX_TITLE_LENGTH),
    pairs,
    styles: { a: style, b: style },
    credits: creditsOf(game, manifest),
    ...(pairsPerGame >= 2 && pairsPerGame <= pairs.length && { pairsPerGame }),
  };
}

function creditsOf(game: Game, manifest: unknown): string[] {
  const media = cardsOf(game).map(({ image, audio, match, matchAudio }) =>
    [image, itemsOf(audio)[0], match, itemsOf(matchAudio)[0]].map(
      (each) => fieldsOf(each).copyright,
    ),
  );
  return unique([manifest, game.metadata, ...media.flat()].map(creditLine).filter(Boolean));
}

/** A file's `copyright` and a package's metadata say the same in slightly different fields. */
function creditLine(rights: unknown): string {
  const { title, author, authors, license, version, licenseVersion, source } = fieldsOf(rights);
  const makers = [author, ...itemsOf(authors).map((each) => fieldsOf(each).name)].map(textOf);
  const isUndisclosed = license === 'U';
  const licence = isUndisclosed ? '' : `${textOf(license)} ${textOf(version ?? licenseVersion)}`;
  const facts = [...makers, licence.trim(), textOf(source)].filter(Boolean);
  if (facts.length === 0) return '';
  return clip([textOf(title), ...facts].filter(Boolean).join(', '), MAX_TEXT_LENGTH);
}

function textOf(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') return '';
  return clip(decodeHTMLStrict(String(value)).trim(), MAX_TEXT_LENGTH);
}

/** An editor marks a file that it has not saved yet with `#tmp`. */
function pathOf(file: unknown): string {
  const { path } = fieldsOf(file);
  return typeof path === 'string' ? clip(path.replace(/^\.\/|#tmp$/g, ''), MAX_TEXT_LENGTH) : '';
}
