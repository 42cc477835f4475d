import { createHomePage } from '../../../../client/home/index.ts';
import { GAMES } from '../../../../client/shell/index.ts';
import { definePage } from '../../define-page.ts';
import { app } from '../../host.ts';

definePage({
  folder: 'home',
  open() {
    void app.collection.openIfUsed();
    // Most of WeChat's users come for Gomoku.
    return createHomePage(app, ['gomoku', ...GAMES.filter((game) => game !== 'gomoku')]);
  },
  data: (screen) => screen,
});
