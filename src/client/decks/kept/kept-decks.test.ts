import { expect, test } from 'vitest';
import { testApp } from '../../../../tests/support/host.ts';
import { emptyDeck } from '../editor/draft.ts';
import { openKeptDecks } from './index.ts';

const titled = (title) => ({ ...emptyDeck(), title });
const titles = ({ all }) => all.map(({ deck }) => deck.title);

test('the same deck is kept once, and a deleted one can be restored', async () => {
  const { app, storage } = testApp();
  const keptDecks = await openKeptDecks(app);
  const { id } = keptDecks.add(titled('Pets'));
  keptDecks.add(titled('Birds'));
  keptDecks.add(titled('Pets'));
  keptDecks.remove(id);
  expect(titles(keptDecks)).toEqual(['Birds']);
  keptDecks.restore(id);
  expect(titles(await openKeptDecks(testApp({ storage }).app))).toEqual(['Birds', 'Pets']);
});
