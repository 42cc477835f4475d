import { expect, test, vi } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { testDevice } from '../../../tests/support/online.ts';
import { userOf } from '../../../tests/support/user.ts';
import { createRoomPage } from './index.ts';

const ID = 'b'.repeat(20);
const COMMON = {
  ...{ id: ID, code: 'bcdfgh', you: 0, people: [{ name: 'Ann', wasRemoved: false }] },
  ...{ present: [0], spectators: 0, hasFreeSeat: true, round: 1, revision: 1 },
};

/** Opens a room whose server sends this view, which has only the fields of the first release. */
async function screenFor(view) {
  const dial = ({ onText }) => {
    const update = { type: 'update', number: 0, now: 0, view: { ...COMMON, ...view } };
    queueMicrotask(() => onText(JSON.stringify(update)));
    return { send: vi.fn(), close: vi.fn() };
  };
  const randomBytes = async (count) => new Uint8Array(count);
  const device = testDevice({ site: 'https://example.org/', dial, randomBytes });
  const user = userOf(await createRoomPage(testApp().app, device), { page: 'room', room: ID });
  await vi.waitUntil(() => user.screen().body.kind === view.game, { timeout: 20_000, interval: 1 });
  return user.screen().body;
}

test('a game in turns opens on a server of the first release', async () => {
  const { players } = await screenFor({
    ...{ game: 'gomoku', setup: { rule: 'freestyle', size: 15 }, timeControl: null },
    ...{ seating: [0, 1], board: '', clocks: null, offer: null },
  });
  expect(players.map(({ name }) => name)).toEqual(['Ann', 'Free seat']);
});

test('and so do the results of a race', async () => {
  const revealed = { faces: {}, pairs: [], credits: [] };
  const { summary } = await screenFor({
    ...{ game: 'race', cards: { deck: 'letters', pairs: 2, revealMs: 0 }, role: 'teacher' },
    ...{ phase: 'over', board: null, place: 0, racers: 0, standings: [] },
    summary: { missed: [{ pair: 'Q', racers: 2 }], revealed },
  });
  expect(summary.missed).toMatchObject([{ faces: [{ name: 'Q' }], detail: '2 pupils' }]);
});
