import WORDS from 'virtual:words';
import { createLearnPage } from '../../../../client/learn/index.ts';
import { boardData } from '../../board-data.ts';
import { definePage, once } from '../../define-page.ts';
import { app, lendWords } from '../../host.ts';

lendWords(WORDS);
const open = once(() => createLearnPage(app));

definePage({
  folder: 'learn',
  open,
  data: (screen) => ({ ...screen, game: boardData(screen.game) }),
});
