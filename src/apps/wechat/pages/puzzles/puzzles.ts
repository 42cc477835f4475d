import { createPuzzlesPage } from '../../../../client/puzzles/index.ts';
import { boardData } from '../../board-data.ts';
import { definePage, once } from '../../define-page.ts';
import { engine } from '../../engine.ts';
import { app } from '../../host.ts';

const open = once(() => createPuzzlesPage(app, engine));

definePage({
  folder: 'puzzles',
  open,
  data: (screen) => ({ ...screen, game: boardData(screen.game) }),
});
