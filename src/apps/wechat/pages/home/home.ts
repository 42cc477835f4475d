import { createHomePage } from '../../../../client/home/index.ts';
import { definePage } from '../../define-page.ts';
import { app } from '../../host.ts';

definePage({
  folder: 'home',
  open: () => createHomePage(app, { firstGame: 'gomoku', hasPhotos: false }),
  data: (screen) => screen,
});
