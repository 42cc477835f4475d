import { expect, test } from 'vitest';
import { testApp } from '../../../../tests/support/host.ts';
import { emptyDeck } from '../editor/draft.ts';
import { openLibrary } from './index.ts';

const titled = (title) => ({ ...emptyDeck(), title });
const titles = ({ decks }) => decks.map(({ deck }) => deck.title);

test('the same deck is kept once, and a deleted one can be restored', async () => {
  const { app, storage } = testApp();
  const library = await openLibrary(app);
  const { id } = library.add(titled('Pets'));
  library.add(titled('Birds'));
  library.add(titled('Pets'));
  library.remove(id);
  expect(titles(library)).toEqual(['Birds']);
  library.restore();
  expect(titles(await openLibrary(testApp({ storage }).app))).toEqual(['Birds', 'Pets']);
});
