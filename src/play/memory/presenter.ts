import { err, ok, type Result, unwrap } from '../../core/result.ts';
import type { App } from '../app.ts';
import { inEachLanguage } from '../language.ts';
import type { Notice } from '../notices.ts';
import { Presenter } from '../presenter.ts';
import type { RoundKind } from '../round.ts';
import {
  defaultForm,
  defaultPreset,
  formOf,
  formOfLink,
  type MemoryForm,
  readForm,
} from './form.ts';
import { parseDeal } from './link.ts';
import { MemoryRound } from './round.ts';
import { dealGame, readSaved, type SavedMemory } from './saved.ts';
import { MEMORY_TEXTS } from './texts.ts';

function dealFrom(form: MemoryForm, app: App): Result<SavedMemory, Notice> {
  const options = readForm(form, app.config);
  if (options.ok) return ok(dealGame(options.value, app.host.random));
  const code = options.error;
  return err({ code, text: inEachLanguage((language) => MEMORY_TEXTS[language].refusals[code]) });
}

const MEMORY: RoundKind<SavedMemory, MemoryRound> = {
  name: 'memory',
  saveVersion: 1,
  read: readSaved,
  fresh: (app) => unwrap(dealFrom(defaultForm(defaultPreset(app.config), app.config), app)),
  again: ({ options }, app) => dealGame(options, app.host.random),
  fromLink(query, app) {
    if (query.has('deal')) return parseDeal(query);
    const form = formOfLink(query, app.config);
    return form ? dealFrom(form, app) : ok(null);
  },
  open: (saved, context) => new MemoryRound(saved, context),
};

export class MemoryPresenter extends Presenter<SavedMemory, MemoryRound> {
  constructor(app: App) {
    super(app, MEMORY);
  }

  /** The choices that made the current game. */
  get form(): MemoryForm {
    return formOf(this.round.options);
  }

  /** Starts the form's game, or says what is wrong and leaves the current one alone. */
  submit(form: MemoryForm): Notice | null {
    const game = dealFrom(form, this.app);
    if (!game.ok) return game.error;
    this.start(game.value);
    return null;
  }
}
