import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { packGames } from '../../formats/records/packed/packer.ts';
import { PieceSchema } from '../../formats/records/packed/pieces.ts';
import { readWith } from '../../formats/records/reading.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import { readSgf } from '../../formats/records/sgf-reader.ts';
import { RULE_NAMES } from '../../games/gomoku/rules.ts';
import { SummarySchema } from './summary.ts';

const SourceSchema = v.object({
  /** The id of the game's item, or a fingerprint of its link. */
  id: v.string(),
  /** A fingerprint of the moves and the result that the game had when it was last opened here. */
  state: v.string(),
  /** The computer's level, if it played. */
  level: v.optional(v.number()),
  /** The colour that the user had, if they had only one. */
  side: v.optional(v.picklist(['black', 'white'])),
});

const SavedSchema = v.object({
  /** They join to the packed games. Their ranges count through `files`. */
  pieces: v.array(PieceSchema),
  /** The names of stored files. A small study needs none. */
  files: v.array(v.string()),
  /** The place of the game on the board. */
  game: v.optional(v.number()),
  /** The place of each node up to the cursor among its parent's children. */
  path: v.optional(v.array(v.number())),
  /** The moves by which the cursor has left the record at the end of `path`. */
  aside: v.optional(v.array(v.pipe(v.string(), v.regex(/^(?:[a-t]\d\d?|--)$/)))),
  /** A game from the explorer is only being looked at, and is not kept until it is edited. */
  isBorrowed: v.optional(v.boolean()),
  /** The study that it was opened from, with its content in case the collection lacks that. */
  origin: v.optional(v.object({ id: v.string(), saved: v.unknown() })),
  /** The rule that the user chose for the games that state none. */
  rule: v.optional(v.picklist(RULE_NAMES)),
  /** The name of the file that the user opened. */
  fileName: v.optional(v.string()),
  /** The played game that this is a study of. */
  source: v.optional(SourceSchema),
  summary: v.optional(SummarySchema),
});

export type Source = Readonly<v.InferOutput<typeof SourceSchema>>;
export type SavedStudy = Readonly<v.InferOutput<typeof SavedSchema>>;

/** The first release kept one game as SGF. */
const FirstSchema = v.object({ sgf: v.string(), path: v.array(v.number()) });

export function readStudy(data: unknown): SavedStudy | undefined {
  const first = validated(FirstSchema, data);
  if (!first) return validated(SavedSchema, data);
  const reading = readWith((size, warn) => readSgf(first.sgf, size, warn), {});
  return reading.ok && reading.value.games.length > 0
    ? { pieces: [packGames(reading.value.games)], files: [], path: first.path }
    : undefined;
}

export function sourceOf(data: unknown): Source | undefined {
  return validated(v.object({ source: SourceSchema }), data)?.source;
}

export function studyOf(record: GameRecord, source?: Source): SavedStudy {
  return { pieces: [packGames([record])], files: [], source };
}
