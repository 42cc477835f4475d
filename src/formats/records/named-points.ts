// A comment's points in small letters turn with the board. Those in capitals stay as they are,
// because `D4` and `I7` are also the names of openings.
import { unique } from '../../core/list.ts';
import { Grid } from '../../games/gomoku/orientation.ts';

/** An address, or a word. */
const WORD = /https?:\S+|\w+/g;
/** Such as `j9`, `5j9` and `h8i9j10`. */
const MOVES = /^\d*(?:[a-t]\d\d?)+$/;

/** `turn` must leave alone what is no point of the board. */
export function withNamesTurned(comment: string, turn: (point: string) => string): string {
  return comment.replace(WORD, (word) =>
    MOVES.test(word) ? word.replace(/[a-t]\d+/g, (point) => turn(point)) : word,
  );
}

/** Gives the words in capitals that look like points of the board. */
export function capitalPointsIn(comment: string, size: number): string[] {
  const isPoint = (word: string): boolean => Grid.of(size).cellOf(word.toLowerCase()) !== undefined;
  return unique(comment.match(/\b[A-T]\d\d?\b/g) ?? []).filter(isPoint);
}
