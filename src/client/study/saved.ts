import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import { readRecordText } from '../../formats/records/read-text.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import { writeSgf } from '../../formats/records/sgf-writer.ts';
import { lineFrom } from '../../formats/records/tree.ts';

/** Only `sgf` and `path` are stored. */
export interface SavedStudy {
  readonly sgf: string;
  readonly path: readonly number[];
  /** With the record at hand, the SGF need not be read again. */
  readonly record?: GameRecord;
  /** Whether a review starts as soon as the study is in sight. */
  readonly isReviewDue?: boolean;
}

const SavedSchema = v.object({ sgf: v.string(), path: v.array(v.number()) });

export function readStudy(data: unknown): SavedStudy | undefined {
  const saved = validated(SavedSchema, data);
  return saved && readRecordText(saved.sgf).ok ? saved : undefined;
}

/** A game opens at its end, and a tree of variations at its start. */
export function studyOf(record: GameRecord): SavedStudy {
  const line = lineFrom(record.root);
  const isOneGame = line.every(({ children }) => children.length <= 1);
  return { record, sgf: writeSgf(record), path: isOneGame ? line.slice(1).map(() => 0) : [] };
}
