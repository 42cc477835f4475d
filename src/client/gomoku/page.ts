import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import type { App } from '../shell/app.ts';
import { Presenter } from '../shell/autosave.ts';
import type { EngineClient } from '../shell/engine-client.ts';
import { GomokuRound } from './controller.ts';
import { parseLink } from './link.ts';
import { newGame, readSaved, type SavedGomoku } from './saved.ts';

export class GomokuPresenter extends Presenter<SavedGomoku, GomokuRound> {
  constructor(app: App, thinker: EngineClient) {
    const { random } = app.host;
    super(app, {
      name: 'gomoku',
      saveVersion: 1,
      read: readSaved,
      fresh: (last) => newGame(last ?? { setup: DEFAULT_SETUP }, random),
      again: (last) => newGame(last, random),
      fromLink: (query) => parseLink(query, random),
      open: (saved, context) => new GomokuRound(saved, context, thinker),
    });
  }
}
