import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import crc32 from 'crc-32';
import { isOneOf } from '../../src/core/list.ts';
import { splitPos } from '../../src/games/gomoku/notation.ts';
import { RULE_NAMES, type Rule } from '../../src/games/gomoku/rules.ts';

export interface Turn {
  readonly played: string;
  /** The search's choice. It differs from `played` where self-play went exploring. */
  readonly best: string;
  readonly score: number;
}

export const GAME_SIZE = 15;

/** A game, or a side line of one, that the engine played against itself. */
export interface Game {
  readonly rule: Rule;
  readonly opening: string;
  readonly turns: readonly Turn[];
}

/** One line, such as `renju h8i9 j10:35 k3/k4:-20`: at the second turn k4 was best and k3 played. */
export function formatGame({ rule, opening, turns }: Game): string {
  const words = turns.map(
    ({ played, best, score }) => `${played}${played === best ? '' : `/${best}`}:${score}`,
  );
  return [rule, opening, ...words].join(' ');
}

export function parseGame(line: string): Game {
  const [rule, opening, ...words] = line.split(' ');
  if (!isOneOf(RULE_NAMES, rule) || !opening) throw new Error(`Not a game: ${line.slice(0, 40)}`);
  const turns = words.map((word) => {
    const [, played, best, score] = /^(\w+)(?:\/(\w+))?:(-?\d+)$/.exec(word) ?? [];
    if (!played) throw new Error(`Not a turn: ${word.slice(0, 40)}`);
    return { played, best: best ?? played, score: Number(score) };
  });
  return { rule, opening, turns };
}

/** One game in so many is kept out of training, to show whether what is learnt holds elsewhere. */
const HELD_OUT = 32;

/** The first two stones decide, so a game and its side lines always go together. */
export function isHeldOut({ opening }: Game): boolean {
  return crc32.str(splitPos(opening).slice(0, 2).join()) % HELD_OUT === 0;
}

export function readGames(file: string): Game[] {
  const bytes = readFileSync(file);
  const unpack = { '.gz': gunzipSync, '.br': brotliDecompressSync }[extname(file)];
  const text = (unpack?.(bytes) ?? bytes).toString();
  return text.split('\n').filter(Boolean).map(parseGame);
}
