import { fingerprint } from '../../core/fingerprint.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { excerpt } from '../../core/typed-text.ts';
import { mainLineOf } from '../../formats/records/main-line.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import { parseLink } from '../gomoku/link.ts';
import { readSaved } from '../gomoku/read-saved.ts';
import type { SavedGomoku } from '../gomoku/saved.ts';
import type { App } from '../shell/app.ts';
import type { Item } from '../shell/item.ts';
import { type Notice, notice } from '../shell/notices.ts';
import { formatQuery, type Query } from '../shell/query.ts';
import { recordOf } from './game-record.ts';
import { parseSetupLink } from './link.ts';
import { type Source, sourceOf } from './saved.ts';

/** The game that an address brings to the study board. */
export interface BroughtGame {
  readonly record: GameRecord;
  /** A link to a mere position has none. */
  readonly source?: Source;
  readonly isReviewDue: boolean;
}

/** Gives `null` if the query names no game. */
export function readBroughtGame(query: Query, app: App): Result<BroughtGame | null, Notice> {
  const item = query.game === undefined ? undefined : app.collection.get(query.game);
  if (query.black || query.white || query.turn) return readSetUpPosition(query, app);
  const game = query.game === undefined ? parseLink(query, app) : keptGame(item);
  if (!game.ok) return game;
  if (!game.value) return ok(null);
  const record = recordOf(game.value, app.texts, item?.createdAt);
  const isReviewDue = query.review !== undefined;
  if (query.game === undefined && !isReviewDue) return ok({ record, isReviewDue });
  const source = {
    id: query.game ?? fingerprint(formatQuery(query)),
    state: fingerprint(`${mainLineOf(record).moves} ${record.info.result}`),
    level: game.value.computer?.level,
    side: record.side ?? undefined,
  };
  return ok({ record, source, isReviewDue });
}

/** Gives the id of the study that was made of this game. */
export function earlierStudyOf({ id }: Source, app: App): string | undefined {
  return app.collection.list('study').find(({ data }) => sourceOf(data)?.id === id)?.id;
}

function readSetUpPosition(query: Query, app: App): Result<BroughtGame | null, Notice> {
  const board = parseLink({ rule: query.rule ?? '', size: query.size }, app);
  if (!board.ok || !board.value) return board.ok ? ok(null) : board;
  const record = parseSetupLink(query, board.value.setup);
  if (!record.ok)
    return err(notice('gomoku', 'badLink', app.texts.study.badSetup(excerpt(record.error))));
  return ok(record.value && { record: record.value, isReviewDue: false });
}

function keptGame(item: Item | undefined): Result<SavedGomoku, Notice> {
  if (item?.kind !== 'gomoku' || item.deletedAt !== null) return err(notice('shell', 'noSuchItem'));
  const game = readSaved(item.data);
  return game ? ok(game) : err(notice('shell', 'saveDamaged'));
}
