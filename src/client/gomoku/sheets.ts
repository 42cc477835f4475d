import type { App } from '../shell/app.ts';
import type { Autosave } from '../shell/autosave.ts';
import type { GameSheets } from '../shell/game-page.ts';
import type { Chosen } from './choices.ts';
import { helpTopics } from './help.ts';
import type { LocalGomoku } from './local-game.ts';
import { GomokuOptions } from './options.ts';
import type { SavedGomoku } from './saved.ts';

export async function loadSheets(
  app: App,
  autosave: Autosave<SavedGomoku, LocalGomoku>,
  chosen: Chosen,
): Promise<GameSheets> {
  await Promise.all([app.loadTexts('gomokuOptions', 'progress'), app.collection.open()]);
  const options = new GomokuOptions(app, chosen.after(autosave.game.saved()), (choices) =>
    autosave.start(chosen.choose(choices)),
  );
  return { options, help: helpTopics(app.texts.gomokuOptions) };
}
