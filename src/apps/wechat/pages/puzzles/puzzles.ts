import WORDS from 'virtual:words';
import { createPuzzlesPage } from '../../../../client/puzzles/index.ts';
import { engine } from '../../../wx/engine.ts';
import { boardData } from '../../board-data.ts';
import { definePage, once } from '../../define-page.ts';
import { app, lendWords } from '../../host.ts';

lendWords(WORDS);
const open = once(() => createPuzzlesPage(app, engine));

definePage({
  folder: 'puzzles',
  open,
  data: (screen) => ({ ...screen, game: screen.game && boardData(screen.game) }),
});
