import { describeGomoku } from '../gomoku/describe.ts';
import { describeMemory, isGentle } from '../memory/describe.ts';
import type { App } from '../shell/app.ts';
import { link } from '../shell/button.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';
import type { GameName } from '../shell/route.ts';

export interface UnfinishedGame extends Button<NavigateIntent> {
  /** Says which game it is, in a few words. */
  readonly summary: string;
}

export type FindUnfinished = (game: GameName) => UnfinishedGame | null;

const DESCRIBE = { memory: describeMemory, gomoku: describeGomoku };

/** Gives a function that finds the unfinished game that was played last, and can be read. */
export async function loadUnfinished(app: App): Promise<FindUnfinished> {
  await app.loadTexts('library', 'memory', 'gomoku');
  return (game) => {
    const { collection, texts } = app;
    for (const item of collection.list(game)) {
      // Gentle's own link goes on with its game.
      if (item.isOver || isGentle(item)) continue;
      const description = DESCRIBE[game](item, texts);
      const outcome = description?.outcome?.();
      if (!description || outcome === undefined) continue;
      const summary = [item.name, outcome].filter(Boolean).join(' · ');
      return { ...link(texts.library.carryOn, description.route), summary };
    }
    return null;
  };
}
