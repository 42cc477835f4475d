import * as v from 'valibot';
import type { GameInfo, GameRecord } from '../../formats/records/record.ts';
import { lineFrom } from '../../formats/records/tree.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';

const MAX_TEXT_LENGTH = 200;
const LISTED_MOVES = 8;

const text = v.optional(v.string());

/** What the library shows of a study, kept beside it so that no tree has to be read. */
export const SummarySchema = v.object({
  games: v.number(),
  /** The rest is about the game on the board. */
  rule: v.picklist(RULE_NAMES),
  result: v.nullable(v.picklist(['black', 'white', 'draw'])),
  isReviewed: v.boolean(),
  title: text,
  black: text,
  white: text,
  event: text,
  date: text,
  /** The first moves, which tell studies with no name apart. */
  moves: text,
});

export type Summary = v.InferOutput<typeof SummarySchema>;

export function summaryOf(
  { rule, result, info, root }: GameRecord,
  games: number,
  isReviewed: boolean,
): Summary {
  const keys: (keyof GameInfo)[] = ['title', 'black', 'white', 'event', 'date'];
  const [title, black, white, event, date] = keys.map((key) =>
    info[key]?.slice(0, MAX_TEXT_LENGTH),
  );
  const moves = lineFrom(root, LISTED_MOVES + 1)
    .flatMap(({ move }) => move?.point ?? [])
    .join(' ');
  return { games, rule, result, isReviewed, title, black, white, event, date, moves };
}
