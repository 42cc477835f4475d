import WORDS from 'virtual:words';
import { createStudyPage } from '../../../../client/study/index.ts';
import { engine } from '../../../wx/engine.ts';
import { boardData } from '../../board-data.ts';
import { definePage, once } from '../../define-page.ts';
import { app, lendWords } from '../../host.ts';

lendWords(WORDS);
const open = once(() => createStudyPage(app, engine));

definePage({
  folder: 'study',
  open,
  data: (screen) => ({
    ...screen,
    game: boardData(screen.game),
    // The strip scrolls to this move, so that the current one is near its middle.
    firstInSight: Math.max(0, screen.game.line.moves.findIndex(({ isCurrent }) => isCurrent) - 2),
  }),
});
