import { MemoryPresenter } from '../../../client/memory/autosave.ts';
import type { App } from '../../../client/shell/app.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import type { Page } from '../page.ts';
import type { Art } from './art.tsx';
import { Memory } from './view.tsx';

let shared: MemoryPresenter | undefined;

/** The decks page starts games too. */
export function memoryPresenter(app: App): MemoryPresenter {
  if (!shared) {
    shared = new MemoryPresenter(app);
    shared.setWatched(false);
  }
  return shared;
}

export function createPage(app: App): Page {
  const presenter = memoryPresenter(app);
  const loadOwnArt = async (): Promise<Art> =>
    (await import('../decks/own-decks.ts')).loadOwnArt(presenter);
  return {
    presenter,
    title: () => APP_TEXTS[app.language].memory,
    draw: () => <Memory presenter={presenter} loadOwnArt={loadOwnArt} />,
  };
}
