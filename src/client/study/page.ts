import * as v from 'valibot';
import { validated } from '../../core/json.ts';
import { ok } from '../../core/result.ts';
import { readRecordText } from '../../formats/records/read-text.ts';
import { type GameRecord, newRecord } from '../../formats/records/record.ts';
import { writeSgf } from '../../formats/records/sgf-writer.ts';
import { lineFrom } from '../../formats/records/tree.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { parseLink } from '../gomoku/link.ts';
import type { App } from '../shell/app.ts';
import { Presenter } from '../shell/autosave.ts';
import type { Query } from '../shell/query.ts';
import { type SavedStudy, StudyRound } from './controller.ts';
import { recordOf } from './game-record.ts';

/** With the previous study, a fifth of what a browser allows. */
const MAX_STORED_LENGTH = 500_000;

const SavedSchema = v.object({ sgf: v.string(), path: v.array(v.number()) });

/** A game opens at its end, and a tree of variations at its start. */
function studyOf(record: GameRecord): SavedStudy {
  const line = lineFrom(record.root);
  const isOneGame = line.every(({ children }) => children.length <= 1);
  return { record, sgf: writeSgf(record), path: isOneGame ? line.slice(1).map(() => 0) : [] };
}

export class StudyPresenter extends Presenter<SavedStudy, StudyRound> {
  constructor(app: App, thinker: EngineClient) {
    super(app, {
      name: 'study',
      saveVersion: 1,
      read(data) {
        const saved = validated(SavedSchema, data);
        return saved && readRecordText(saved.sgf).ok ? saved : undefined;
      },
      isTooLargeToStore: ({ sgf }) => sgf.length > MAX_STORED_LENGTH,
      fresh: () => studyOf(newRecord(DEFAULT_SETUP)),
      again: () => studyOf(newRecord(this.round.cursor.record)),
      fromLink(query) {
        const game = parseLink(query, app.host.random);
        return game.ok ? ok(game.value && studyOf(recordOf(game.value, app.language))) : game;
      },
      open: (saved, context) => new StudyRound(saved, context, thinker),
    });
  }

  override arrive(query: Query): void {
    const before = this.round;
    super.arrive(query);
    if (query.has('review') && this.round !== before) this.round.review();
  }

  study(record: GameRecord): void {
    this.start(studyOf(record));
  }
}
