import * as v from 'valibot';
import { ok } from '../../core/result.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { DEFAULT_SETUP, type GomokuSetup, RULE_NAMES } from '../../games/gomoku/rules.ts';
import { Match, newRecord } from '../../match/match.ts';
import type { App } from '../app.ts';
import { Presenter } from '../presenter.ts';
import { LOG_ENTRIES, type RoundKind } from '../round.ts';
import { validated } from '../save-slot.ts';
import { parseLink } from './link.ts';
import { GomokuRound, type SavedGomoku } from './round.ts';

const SavedSchema = v.object({
  setup: v.object({ rule: v.picklist(RULE_NAMES), size: v.number() }),
  ...LOG_ENTRIES,
});

const GOMOKU: RoundKind<SavedGomoku, GomokuRound> = {
  name: 'gomoku',
  saveVersion: 1,
  read(data) {
    const saved = validated(SavedSchema, data);
    return saved && Match.open(gomoku, saved).ok ? saved : undefined;
  },
  fresh: (_, last) => newRecord(last?.setup ?? DEFAULT_SETUP),
  again: ({ setup }) => newRecord(setup),
  fromLink(query) {
    const linked = parseLink(query);
    if (!linked.ok) return linked;
    if (!linked.value) return ok(null);
    const { rule, board, moves } = linked.value;
    return ok(newRecord({ rule, size: board.size }, moves));
  },
  open: (saved, context) => new GomokuRound(saved, context),
};

export class GomokuPresenter extends Presenter<SavedGomoku, GomokuRound> {
  constructor(app: App) {
    super(app, GOMOKU);
  }

  get setup(): GomokuSetup {
    return this.round.saved().setup;
  }

  startWith(setup: GomokuSetup): void {
    this.start(newRecord(setup));
  }
}
