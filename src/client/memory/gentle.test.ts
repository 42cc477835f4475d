import { expect, test } from 'vitest';
import { openMemory } from '../../../tests/support/games.ts';
import { comeBack, finish, pairsIn, tapCards } from '../../../tests/support/memory.ts';

const HOME_LINK = 'gentle=3&resume=1';

test('only a gentle game has pictures in place of words', async () => {
  expect((await openMemory('size=2x3')).game().gentle).toBeNull();
  const { decks, offersDecks, go } = (await openMemory(HOME_LINK)).game().gentle;
  expect(decks.map(({ picture }) => picture.id)).toEqual(['red-apple', 'dog-face', 'cn', 'A', '1']);
  expect([offersDecks, go.icon]).toEqual([true, 'play']);
});

test('in play no deck is on offer, and the tray fills with what is found', async () => {
  const child = await openMemory(HOME_LINK);
  const [a, b, c] = pairsIn(child);
  const { cards } = child.saved().record.setup;
  child.press('I’m ready');
  tapCards(child, [...c, a[0], b[0]]);
  const { offersDecks, tray, go } = child.game().gentle;
  expect([offersDecks, go.icon]).toEqual([false, 'undo']);
  expect(tray.map((face) => face?.id)).toEqual([cards[c[0]].face, undefined, undefined]);
});

test('the ending has a balloon for each picture, which answers a tap', async () => {
  const child = await openMemory(HOME_LINK);
  finish(child);
  const { balloons } = child.game().gentle;
  const dealt = new Set(child.saved().record.setup.cards.map(({ face }) => face));
  expect(balloons.map(({ picture }) => picture.id)).toEqual([...dealt]);
  child.send(balloons[0].intent);
  expect([child.cues.slice(-2), child.game().result.title]).toEqual([
    ['end', 'match'],
    'You found them all!',
  ]);
});

test.each([
  [3, 4, 4],
  [3, 5, 3],
  [3, 10, 2],
  [2, 10, 2],
  [12, 0, 12],
])('after %i pairs with %i misses, the next board has %i', async (pairs, misses, next) => {
  const child = await openMemory(`gentle=${pairs}`);
  finish(child, misses);
  child.press('Play again');
  expect(child.screen().subtitle).toBe(`${next} pairs · Fruit`);
});

test('a board that was not finished does not grow', async () => {
  const child = await openMemory(HOME_LINK);
  child.press('Animals');
  child.press('New game');
  expect(child.screen().subtitle).toBe('3 pairs · Animals');
});

test('the deck and the size are there next week, apart from Memory’s own choices', async () => {
  const family = await openMemory('size=2x3', { form: { Deck: 'Flags' } });
  finish(family);
  await comeBack(family, HOME_LINK);
  family.press('Animals');
  finish(family);
  await comeBack(family);
  expect(family.screen().subtitle).toBe('Easy · Flags');
  await family.stored();
  const later = await openMemory(HOME_LINK, { storage: family.storage });
  expect(later.screen().subtitle).toBe('4 pairs · Animals');
  await comeBack(later, 'gentle=2');
  expect(later.screen().subtitle).toBe('2 pairs · Animals');
});
