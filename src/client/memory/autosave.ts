import { err, ok, type Result, unwrap } from '../../core/result.ts';
import type { OwnDecks } from '../../decks/deck-part.ts';
import { memory } from '../../games/memory/game.ts';
import { inEachLanguage } from '../../locales/languages.ts';
import { Match } from '../../match/match.ts';
import type { App } from '../shell/app.ts';
import { Presenter } from '../shell/autosave.ts';
import type { RoundKind } from '../shell/local-game.ts';
import type { Notice } from '../shell/notices.ts';
import {
  defaultForm,
  defaultPreset,
  formOf,
  formOfLink,
  type MemoryForm,
  readForm,
} from './form.ts';
import { parseDeal } from './link.ts';
import { MemoryRound } from './local-game.ts';
import { dealGame, type MemoryOptions, readSaved, type SavedMemory } from './saved.ts';
import { MEMORY_TEXTS } from './texts.ts';

/** A front end may load the user's decks after the presenter is made, or never. */
interface Shelf {
  decks?: OwnDecks;
}

/** A user's deck moves on to its next part. */
function dealNext(
  options: MemoryOptions,
  missed: readonly string[],
  app: App,
  { decks }: Shelf,
): SavedMemory {
  if (typeof options.deck === 'string' || !decks) return dealGame(options, app.host.random);
  const deck = decks.next(options.deck, options.layout.pairs, missed);
  return dealGame({ ...options, deck, ids: { min: 1, max: deck.pairs.length } }, app.host.random);
}

function dealFrom(form: MemoryForm, app: App, shelf: Shelf): Result<SavedMemory, Notice> {
  const options = readForm(form, app.config);
  if (options.ok) return ok(dealNext(options.value, [], app, shelf));
  const code = options.error;
  return err({ code, text: inEachLanguage((language) => MEMORY_TEXTS[language].refusals[code]) });
}

function memoryKind(app: App, shelf: Shelf): RoundKind<SavedMemory, MemoryRound> {
  return {
    name: 'memory',
    saveVersion: 1,
    read: readSaved,
    fresh: () => unwrap(dealFrom(defaultForm(defaultPreset(app.config), app.config), app, shelf)),
    again({ options, record }) {
      const { missed } = unwrap(Match.open(memory, record)).snapshot().view;
      return dealNext(options, missed, app, shelf);
    },
    fromLink(query) {
      if (query.has('deal')) return parseDeal(query);
      const form = formOfLink(query, app.config);
      return form ? dealFrom(form, app, shelf) : ok(null);
    },
    open: (saved, context) => new MemoryRound(saved, context, (face) => shelf.decks?.say?.(face)),
  };
}

export class MemoryPresenter extends Presenter<SavedMemory, MemoryRound> {
  constructor(
    app: App,
    readonly shelf: Shelf = {},
  ) {
    super(app, memoryKind(app, shelf));
  }

  /** The choices that made the current game. */
  get form(): MemoryForm {
    return formOf(this.round.options);
  }

  /** Starts the form's game, or says what is wrong and leaves the current one alone. */
  submit(form: MemoryForm): Notice | null {
    const game = dealFrom(form, this.app, this.shelf);
    if (!game.ok) return game.error;
    this.start(game.value);
    return null;
  }
}
