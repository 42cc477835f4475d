import * as v from 'valibot';
import type { Review } from '../../analysis/review.ts';
import { validated } from '../../core/validated.ts';
import { positionsThrough } from '../../formats/records/position-at.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import { LONGEST_GAME, lineFrom, pathTo, type RecordNode } from '../../formats/records/tree.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { nodeAt, placesOf } from './cursor.ts';

/** A line of play, as far as it can be reviewed. */
export interface GameLine {
  /** The start, and the node after each move. */
  readonly nodes: readonly RecordNode[];
  readonly positions: readonly Position[];
}

export interface ReviewedLine extends GameLine {
  readonly review: Review;
}

const moves = v.array(v.string());
const played = { number: v.number(), colour: v.picklist(['black', 'white']), move: v.string() };
const advantage = {
  blackChance: v.number(),
  proven: v.nullable(v.picklist(['black', 'white', 'draw'])),
};
const win = v.optional(
  v.object({
    by: v.picklist(['fours', 'threats', 'force']),
    length: v.number(),
    trap: v.optional(v.string()),
  }),
);
const cause = v.variant('kind', [
  v.object({
    kind: v.literal('foul'),
    foul: v.picklist(['overline', 'double-four', 'double-three']),
    stones: moves,
  }),
  v.object({ kind: v.picklist(['four', 'three', 'wrongBlock']), stones: moves }),
  v.object({
    kind: v.picklist(['fourThree', 'doubleFour', 'doubleThree']),
    point: v.string(),
    stones: moves,
  }),
]);
const mistake = v.nullable(
  v.object({
    ...played,
    isProven: v.boolean(),
    better: v.string(),
    betterChance: v.number(),
    refutation: moves,
    win,
    cause: v.optional(cause),
  }),
);

const StoredSchema = v.object({
  /** It leads to the last move that was reviewed. */
  path: v.array(v.number()),
  conditions: v.string(),
  review: v.object({
    start: v.object(advantage),
    moves: v.array(v.object({ ...played, ...advantage })),
    losingMove: mistake,
    earlierMistake: mistake,
    unpunishedMistake: mistake,
    missedWins: v.array(
      v.object({ ...played, line: moves, length: v.number(), win, isProven: v.boolean() }),
    ),
  }),
});

export function lineThrough(record: GameRecord, node: RecordNode): GameLine {
  const positions = positionsThrough(record, node);
  const line = [...pathTo(node), ...lineFrom(node, LONGEST_GAME).slice(1)];
  const moved = line.filter(({ move }) => move);
  return { positions, nodes: [moved[0]?.parent ?? node, ...moved].slice(0, positions.length) };
}

/** Findings hold only for the rule, the size and the result that the game had at the time. */
function conditionsOf({ rule, size, result }: GameRecord): string {
  return `${rule} ${size} ${result}`;
}

/** Gives a review as its record keeps it, or `undefined` if its line has been deleted or corrected. */
export function storedReview(record: GameRecord, { nodes, review }: ReviewedLine): unknown {
  const path = placesOf(nodes[nodes.length - 1] ?? record.root);
  const isAsPlayed = review.moves.every(({ number, move }) => nodes[number]?.move?.point === move);
  return path.includes(-1) || !isAsPlayed
    ? undefined
    : { path, conditions: conditionsOf(record), review };
}

export function readReview(record: GameRecord): ReviewedLine | null {
  const stored = validated(StoredSchema, record.review);
  if (stored?.conditions !== conditionsOf(record)) return null;
  const { path, review } = stored;
  const { nodes, positions } = lineThrough(record, nodeAt(record.root, path));
  const length = review.moves.length + 1;
  if (nodes.length < length) return null;
  return { review, nodes: nodes.slice(0, length), positions: positions.slice(0, length) };
}
