import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { mapStorage, testApp } from '../../../tests/support/host.ts';
import { testDevice } from '../../../tests/support/online.ts';
import { gomokuRoom } from '../../../tests/support/room-setups.ts';
import { userOf } from '../../../tests/support/user.ts';
import { ROOM_KIND_NAMES } from '../../rooms/registry.ts';
import { createLobbyPage } from './index.ts';

const MADE = { status: 201, text: '{"id":"theRoom"}' };
const zeros = async (count) => new Uint8Array(count);
const until = (holds) => vi.waitUntil(holds, { timeout: 20_000, interval: 1 });

async function openLobby(
  route = {},
  { reply = async () => MADE, storage, randomBytes = zeros } = {},
) {
  const { app, host } = testApp({ storage });
  const post = vi.fn(reply);
  const device = testDevice({ site: 'https://example.org/', post, randomBytes });
  const user = userOf(await createLobbyPage(app, device), { page: 'online', ...route });
  await until(() => user.screen().body.kind === 'lobby' || host.navigations.length > 0);
  const setups = () => post.mock.calls.map(([json]) => JSON.parse(json).setup);
  return {
    app,
    user,
    device,
    setups,
    navigations: host.navigations,
    body: () => user.screen().body,
  };
}

test.each(ROOM_KIND_NAMES)(
  'the kind %s is drawn by both front ends, and has a form',
  async (game) => {
    const files = [
      `web/room/kinds/${game}/view.tsx`,
      `wechat/pages/online/kinds/${game}/board.wxml`,
    ];
    expect(files.filter((file) => !existsSync(`src/apps/${file}`))).toEqual([]);
    const { user, setups, navigations } = await openLobby({ game });
    // This device has no pictures to upload.
    if (game === 'homework') user.answer('Deck', 'Letters');
    user.press('Get a link');
    await until(() => navigations.length > 0);
    expect(setups()).toMatchObject([{ game }]);
  },
);

test('a double tap makes one room, with the chosen clock and colour', async () => {
  const { user, setups, navigations } = await openLobby();
  user.answer('Clock', '3 min + 2 s');
  user.answer('You play', 'White');
  user.press('Get a link');
  user.send({ type: 'submit' });
  await until(() => navigations.length > 0);
  expect(navigations).toEqual([{ route: { page: 'room', room: 'theRoom' }, mode: 'push' }]);
  expect(setups()).toMatchObject([
    { timeControl: { bankMs: 180_000, incrementMs: 2000 }, makersSeat: 1 },
  ]);
});

test('a device that gives no random bytes is told so, and may try again', async () => {
  const randomBytes = vi.fn(zeros).mockRejectedValueOnce(new Error('getRandomValues:fail'));
  const { user, body, navigations } = await openLobby({}, { randomBytes });
  user.press('Get a link');
  await until(() => JSON.stringify(body()).includes('random key'));
  user.press('Get a link');
  await until(() => navigations.length > 0);
  expect(navigations).toHaveLength(1);
});

test('the quick link is replaced by its room, and loads no other kind', async () => {
  const { navigations, device } = await openLobby({ isQuick: true });
  expect([navigations[0].mode, device.loaded]).toEqual(['replace', ['gomoku']]);
});

test.each([
  [{ status: 404, text: '<html>' }, 'needs a Pairfive server'],
  [{ status: 502, text: '' }, 'cannot be reached'],
  [{ status: 413, text: '' }, '1 MB a file, 8 MB in all and 128 kB of text'],
  [{ status: 507, text: '{"refusal":"storageFull"}' }, 'no space for a new game'],
  [{ status: 400, text: '{"refusal":"novel"}' }, 'refused that (novel)'],
])('a quick link that is answered with %j shows the form, and says why', async (answer, words) => {
  const { body } = await openLobby({ isQuick: true }, { reply: async () => answer });
  expect(body().form.refusal.text).toContain(words);
  expect(body().form.submit.enabled).toBe(true);
});

test('a room that is made after the lobby was left is not entered', async () => {
  const replies = [];
  const reply = () => new Promise((resolve) => replies.push(resolve));
  const { user, navigations } = await openLobby({}, { reply });
  user.press('Get a link');
  await until(() => replies.length > 0);
  user.page.leave();
  replies[0](MADE);
  await new Promise((resolve) => setImmediate(resolve));
  expect(navigations).toEqual([]);
});

test('the card fields survive a change of game, and a bad number of pairs is refused', async () => {
  const { user, body, setups } = await openLobby({ game: 'memory' });
  user.answer('Pairs', '1');
  user.answer('Game', 'Class race');
  user.press('Get a link');
  await until(() => body().form.refusal);
  expect([body().form.refusal.code, setups()]).toEqual(['tooFew', []]);
});

test('a typed code opens its room, and a wrong one is explained', async () => {
  const { user, body, navigations } = await openLobby();
  user.answer('Have a code?', 'hello');
  user.press('Join');
  expect(body().code.refusal.text).toContain('6 letters and digits');
  user.answer('Have a code?', '5XQ 4DV');
  user.press('Join');
  expect([body().code.refusal, navigations[0].route.room]).toEqual([null, '5xq4dv']);
});

test('a recent room of a kind that this version lacks is passed over, and harms nothing', async () => {
  const rooms = ['chess', 'race'].map((game) => ({ id: game, code: '5xq4dv', game }));
  const stored = JSON.stringify({ version: 1, data: { token: null, name: '', rooms } });
  const { user, body } = await openLobby(
    {},
    { storage: mapStorage({ 'pairfive.online': stored }) },
  );
  expect(body().recent.rooms).toMatchObject([{ code: '5XQ 4DV', open: { label: 'Class race' } }]);
  expect(user.screen().notices).toEqual([]);
});

test('the form remembers every choice across a reload, and a quick link ignores them', async () => {
  const storage = mapStorage();
  const before = (await openLobby({}, { storage })).user;
  const choices = [
    { Rule: 'Renju', Clock: '3 min + 2 s', 'You play': 'White' },
    { Game: 'Memory', Players: '3', Deck: 'Flags', Pairs: '7', 'A wrong pair shows': 'for 4 s' },
    { 'Only watch, and leave every seat to others': '' },
  ];
  for (const [label, text] of choices.flatMap(Object.entries)) before.answer(label, text);
  const { user, body } = await openLobby({}, { storage });
  expect(body().form).toEqual(before.screen().body.form);
  for (const each of [before, user]) each.answer('Game', 'Gomoku');
  expect(body().form).toEqual(before.screen().body.form);
  const { choices: clocks, chosen } = user.field('Clock');
  expect(clocks[chosen].name).toBe('3 min + 2 s');

  const quick = await openLobby({ isQuick: true }, { storage });
  expect(quick.setups()).toEqual([gomokuRoom()]);
  expect(quick.navigations[0].route).toEqual({ page: 'room', room: 'theRoom' });
});

test('every room stays under "Your rooms", however many follow it', async () => {
  const { app, storage } = testApp();
  await app.collection.open();
  const codes = Array.from('bcdfghjk', (letter) => letter.repeat(6));
  for (const code of codes)
    app.collection.save({
      id: `room:${code}`,
      kind: 'room',
      data: { id: code, code, game: 'race' },
    });
  const { body } = await openLobby({}, { storage });
  expect(body().recent.rooms.map(({ open }) => open.intent.route.room)).toEqual(codes.toReversed());
});

test('a homework’s key is kept even if the teacher has left before it was made', async () => {
  const { user, app, navigations } = await openLobby({ game: 'homework' });
  user.answer('Deck', 'Letters');
  user.press('Get a link');
  user.page.leave();
  expect((await until(() => app.collection.get('room:theRoom'))).data.key).toHaveLength(32);
  expect(navigations).toEqual([]);
});
