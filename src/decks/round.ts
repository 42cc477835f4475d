// A round is the way through a deck: the pairs that were never played come first, and then those
// that have waited longest. A pair is known by how it looks and not by its place, so a deck can be
// edited in the middle of its round. An edited pair counts as a new one.
import * as v from 'valibot';
import { fingerprint } from '../core/fingerprint.ts';
import { MAX_PAIRS } from '../formats/decks/limits.ts';
import type { Link } from './groups.ts';

const KEY_LENGTH = 10;

export const RoundSchema = v.object({
  /** The keys of the pairs that have been played, the longest ago first. */
  played: v.array(v.string()),
  /** The keys of those that were missed, and have not been got right since. */
  missed: v.array(v.string()),
});

export type Round = Readonly<v.InferOutput<typeof RoundSchema>>;

export const NEW_ROUND: Round = { played: [], missed: [] };

/** Gives a short name for a pair, which is the same if its sides are swapped. */
export function pairKey(link: Link): string {
  return fingerprint([...link].sort().join()).slice(0, KEY_LENGTH);
}

/** Sends the pairs of a board to the back. An earlier miss is forgiven only by a finished game. */
export function roundAfter(round: Round, board: Round, isOver: boolean): Round {
  const forgiven = isOver ? board.played : board.missed;
  return {
    played: withLast(round.played, board.played, board.played),
    missed: withLast(round.missed, forgiven, board.missed),
  };
}

/** Sorts places in a deck by whose turn comes first. Pairs that were never played keep their order. */
export function inTurn(places: readonly number[], keys: readonly string[], round: Round): number[] {
  const turns = new Map(round.played.map((key, turn) => [key, turn]));
  const turnOf = (place: number): number => turns.get(keys[place] ?? '') ?? -1;
  return [
    ...places.filter((place) => turnOf(place) < 0),
    ...places.filter((place) => turnOf(place) >= 0).sort((a, b) => turnOf(a) - turnOf(b)),
  ];
}

/** The keys of pairs that have left the deck stay, until there are more than any deck holds. */
function withLast(
  keys: readonly string[],
  removed: readonly string[],
  added: readonly string[],
): string[] {
  const gone = new Set(removed);
  return [...keys.filter((key) => !gone.has(key)), ...new Set(added)].slice(-MAX_PAIRS);
}
