import type { OpeningSetup } from '../../games/gomoku/opening.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import type { App } from '../shell/app.ts';
import type { Reader } from '../shell/reader.ts';
import type { SaveSlot } from '../shell/save-slot.ts';
import { type Computer, DEFAULT_LEVEL, newGame, type SavedGomoku } from './saved.ts';

/** The answers to the form under Options. */
export interface Choices {
  readonly setup: OpeningSetup;
  readonly hasComputer: boolean;
  /** It is remembered while two people play, too. */
  readonly computer: Omit<Computer, 'seed'>;
}

/** What the user last chose under Options. It is kept apart from the games, so no link can change it. */
export class Chosen {
  private readonly slot: SaveSlot<Choices>;
  private choices: Choices | undefined;

  constructor(
    private readonly app: App,
    read: Reader<Choices>,
  ) {
    this.slot = app.slot({ key: 'pairfive.gomoku.choices', version: 1, read });
  }

  /**
   * The choices for the game after `last`, which has the same opponent. Someone who has never
   * chosen goes on as `last` was played.
   */
  after(last?: SavedGomoku): Choices {
    this.choices = this.slot.loadIfChanged() ?? this.choices;
    const local = last?.online ? undefined : last;
    const choices = this.choices ?? choicesOf(local);
    return local ? { ...choices, hasComputer: local.computer !== undefined } : choices;
  }

  gameAfter(last?: SavedGomoku): SavedGomoku {
    return this.gameOf(this.after(last));
  }

  /** Takes the way that a game is played for the user's choice, unless they have made one. */
  adopt(game: SavedGomoku): void {
    const choices = this.after(game);
    if (!this.choices) this.choose(choices);
  }

  /** Remembers the choices, and gives their first game. */
  choose(choices: Choices): SavedGomoku {
    this.choices = choices;
    this.slot.save(choices);
    return this.gameOf(choices);
  }

  private gameOf({ setup, hasComputer, computer }: Choices): SavedGomoku {
    return newGame({ setup, computer: hasComputer ? computer : undefined }, this.app.host.random);
  }
}

function choicesOf(game: SavedGomoku | undefined): Choices {
  const { seat, level } = game?.computer ?? { seat: 1, level: DEFAULT_LEVEL };
  const hasComputer = game?.computer !== undefined;
  return { setup: game?.setup ?? DEFAULT_SETUP, hasComputer, computer: { seat, level } };
}
