import { expect, test } from 'vitest';
import { range } from '../../../core/list.ts';
import { seededRandom } from '../../../core/random.ts';
import { Dealer } from '../../../decks/dealer.ts';
import { ROOM_BYTES } from '../../../rooms/create-request.ts';
import { uploadOf } from './upload.ts';

async function upload(pairs, readFile) {
  const deck = { title: '', styles: { a: {}, b: {} }, credits: [], pairs };
  const dealer = new Dealer(() => [{ id: 'deck', deck, number: 1 }], seededRandom(1));
  return uploadOf(dealer.next(dealer.beginningOf('deck'), 4), { dealer, readFile });
}

const photos = range(40).map((n) => ({ a: { picture: `${n}` }, b: { picture: `${n}` } }));

test('a deck of long Chinese sentences is cut to what a room takes', async () => {
  const side = (text) => ({ text: `${'很长'.repeat(100)}${text}` });
  const { deck, later } = (await upload(range(500).map((n) => ({ a: side(n), b: side(-n - 1) }))))
    .value;
  expect(later.length).toBeGreaterThan(50);
  expect(Buffer.byteLength(JSON.stringify({ deck, later }))).toBeLessThan(ROOM_BYTES.setup - 500);
});

test('later photos are added up to 3 MB, each with its file', async () => {
  const { deck, later, files } = (await upload(photos, async () => 'A'.repeat(400_000))).value;
  expect([later.length, later.every(({ a, b }) => a === b)]).toEqual([6, true]);
  expect(Object.keys(files).sort()).toEqual(deck.faces.map(({ picture }) => picture).sort());
});

test('a missing file refuses the room only if the first game needs it', async () => {
  let reads = 0;
  const failingAt = (read) => async () => (++reads === read ? undefined : 'AAAA');
  expect((await upload(photos, failingAt(5))).value.later).toHaveLength(35);
  expect((await upload(photos, failingAt(reads + 1))).error.code).toBe('badFile');
});
