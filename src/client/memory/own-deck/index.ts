// A first game has no use for this, so it has an index of its own.
import { range } from '../../../core/list.ts';
import type { Dealer } from '../../../decks/dealer.ts';
import type { App } from '../../shell/app.ts';
import type { Route } from '../../shell/route.ts';
import { type MemoryDevice, memoryGames } from '../autosave.ts';
import { defaultChoices } from '../choices.ts';

/**
 * Starts the game that a deck's Play button means, and gives the route that shows it. The deck must
 * be one that can be played.
 */
export async function playDeck(
  app: App,
  device: MemoryDevice,
  dealer: Dealer,
  id: string,
): Promise<Route> {
  const games = await memoryGames(app, device);
  const deck = dealer.beginningOf(id);
  const settings = dealer.deckWith(id)?.game;
  const pairs = dealer.usualPairs(deck);
  const rows = Math.max(
    ...range(pairs + 1).filter((n) => n * n <= 2 * pairs && (2 * pairs) % n === 0),
  );
  const size = { pairs: `${pairs}`, rows: `${rows}`, columns: `${(2 * pairs) / rows}` };
  games.dealer = dealer;
  games.start({ ...defaultChoices('study', {}), ...settings, ...size, deck });
  // The plain address would leave a gentle game for the other kind.
  return settings?.preset === 'gentle'
    ? { page: 'memory', query: { gentle: `${pairs}`, resume: '1' } }
    : { page: 'memory' };
}
