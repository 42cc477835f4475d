// The shared pages that the Mini Game has, each with the views that draw it.
import { createGomokuPage } from '../../client/gomoku/index.ts';
import { createHomePage } from '../../client/home/index.ts';
import { createLearnPage } from '../../client/learn/index.ts';
import { createLibraryPage } from '../../client/library/index.ts';
import { createMemoryPage, type MemoryDevice } from '../../client/memory/index.ts';
import { routeToGame } from '../../client/memory/link/index.ts';
import { createPuzzlesPage } from '../../client/puzzles/index.ts';
import type { AnyIntent, App, Page, PageScreen, ShareCard } from '../../client/shell/index.ts';
import { withOnly } from '../../client/subset/index.ts';
import { engine } from '../wx/engine.ts';
import type { Part } from './canvas/part.ts';
import { boardPicture, exerciseView, gomokuView } from './views/board-game.ts';
import { cardsView } from './views/cards.ts';
import { homePicture, homeView } from './views/home.ts';
import { libraryView } from './views/library.ts';
import { memoryView } from './views/memory.ts';

export const PAGE_NAMES = ['home', 'gomoku', 'memory', 'learn', 'puzzles', 'library'] as const;
export type PageName = (typeof PAGE_NAMES)[number];

/** A screen that is ready to draw. `picture` is what a share card shows of it. */
export interface View {
  readonly part: Part;
  readonly picture: Part | undefined;
  readonly share: ShareCard;
}

export interface OpenPage {
  readonly page: Page<unknown, AnyIntent>;
  view(): View;
}

const memoryDevice: MemoryDevice = {
  openDealer: () => Promise.reject(new Error('The Mini Game has only the built-in decks.')),
  say: () => undefined,
  routeToGame: (saved) => routeToGame(saved, () => ({ page: 'memory' })),
};

export const PAGES: Record<PageName, (app: App) => Promise<OpenPage>> = {
  home: (app) => drawn(createHomePage(app, ['gomoku', 'memory']), homeView, homePicture),
  gomoku: (app) => drawn(createGomokuPage(app, engine), gomokuView, boardPicture),
  memory: (app) => drawn(createMemoryPage(app, memoryDevice), memoryView, cardsView),
  learn: (app) => drawn(createLearnPage(app), exerciseView, boardPicture),
  puzzles: (app) => drawn(createPuzzlesPage(app, engine), exerciseView, boardPicture),
  library: (app) => drawn(createLibraryPage(app), libraryView),
};

async function drawn<Screen extends PageScreen<unknown>, Intent extends AnyIntent>(
  opening: Promise<Page<Screen, Intent>>,
  partOf: (screen: Screen) => Part,
  pictureOf?: (screen: Screen) => Part,
): Promise<OpenPage> {
  const page = await opening;
  return {
    page,
    view() {
      const screen = withOnly(PAGE_NAMES, page.screen());
      return { part: partOf(screen), picture: pictureOf?.(screen), share: screen.share };
    },
  };
}
