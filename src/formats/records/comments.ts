import { hasWords, searchable } from '../../core/search.ts';
import { walkPositions } from './positions.ts';
import type { GameRecord } from './record.ts';
import { movesTo } from './tree.ts';

const MAX_LISTED = 100;
/** An excerpt has so many characters, and starts a little before the first word that is sought. */
const EXCERPT_LENGTH = 120;
const LEAD_LENGTH = 20;

export interface FoundComment {
  /** The game's place in its file. */
  readonly game: number;
  readonly moves: readonly string[];
  readonly excerpt: string;
}

export interface FoundComments {
  readonly count: number;
  /** The first hundred. */
  readonly listed: readonly FoundComment[];
}

/** Finds the comments that have every word. Copies of one comment at one position count once. */
export function findComments(games: Iterable<GameRecord>, typed: string): FoundComments {
  const words = searchable(typed).split(/\s+/).filter(Boolean);
  const listed: FoundComment[] = [];
  let count = 0;
  let game = 0;
  for (const record of games) {
    const seen = new Set<string>();
    walkPositions(record, (node, position) => {
      if (!node.comment || !hasWords(searchable(node.comment), words)) return;
      if (seen.size === seen.add(`${position} ${node.comment}`).size) return;
      if (++count <= MAX_LISTED)
        listed.push({ game, moves: movesTo(node), excerpt: excerptOf(node.comment, words) });
    });
    game++;
  }
  return { count, listed };
}

function excerptOf(comment: string, [first = '']: readonly string[]): string {
  const start = Math.max(0, comment.toLowerCase().indexOf(first) - LEAD_LENGTH);
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? '…' : ''}${comment.slice(start, end)}${end < comment.length ? '…' : ''}`;
}
