import { createMemoryPage } from '../../../../client/memory/index.ts';
import { cardData } from '../../card-data.ts';
import { definePage, once } from '../../define-page.ts';
import { app } from '../../host.ts';
import { memoryDevice } from '../../own-decks.ts';

const open = once(() => createMemoryPage(app, memoryDevice));

definePage({
  folder: 'memory',
  open,
  data: (screen) => ({ ...screen, game: cardData(screen.game) }),
});
