import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { isOneOf } from '../../src/core/list.ts';
import { RULE_NAMES, type Rule } from '../../src/games/gomoku/rules.ts';

export interface Turn {
  readonly played: string;
  /** The search's choice. It differs from `played` where self-play went exploring. */
  readonly best: string;
  readonly score: number;
}

/** A self-play game on 15×15. */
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

export function readGames(file: string): Game[] {
  const bytes = readFileSync(file);
  const text = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return text.split('\n').filter(Boolean).map(parseGame);
}
