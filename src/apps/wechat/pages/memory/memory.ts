import { createMemoryPage } from '../../../../client/memory/index.ts';
import { range } from '../../../../core/list.ts';
import { cardData } from '../../card-data.ts';
import { definePage, once } from '../../define-page.ts';
import { app } from '../../host.ts';
import { memoryDevice } from '../../own-decks.ts';

/** Where each piece falls at the end of a gentle game, in percent from the left. */
const CONFETTI = range(30).map((piece) => (piece * 37) % 100);

const open = once(() => createMemoryPage(app, memoryDevice));

definePage({
  folder: 'memory',
  open,
  data: (screen) => ({ ...screen, game: cardData(screen.game), confetti: CONFETTI }),
});
