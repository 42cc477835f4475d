// What each version really wrote. These texts never change: every later version must open them.
import { expect, test } from 'vitest';
import { openGomoku, openMemory } from '../../tests/support/games.ts';
import { mapStorage, testApp } from '../../tests/support/host.ts';
import { openLibrary } from '../../tests/support/library.ts';
import { openPuzzles } from '../../tests/support/puzzles.ts';
import { openStudy } from '../../tests/support/study.ts';
import { ITEMS, STORAGE } from '../../tests/support/version-2.ts';
import { Identity } from './online/identity.ts';
import { recordOf } from './study/game-record.ts';

const finishedGames = (app) =>
  app.collection.list('gomoku').flatMap(({ isOver, data }) => (isOver ? data : []));

const VERSION_1 = {
  'pairfive.settings':
    '{"version":1,"data":{"language":"en","theme":"dark","cues":false,"moveNumbers":true,"coordinates":false}}',
  'pairfive.gomoku':
    '{"version":1,"data":{"current":{"setup":{"rule":"renju","size":15},"log":["h8","i9","j10","--","resign:0"],"played":4},"previous":{"setup":{"rule":"standard","size":9},"log":["e5"],"played":1}}}',
  'pairfive.memory':
    '{"version":1,"data":{"current":{"options":{"preset":"memorize","layout":{"pairs":2,"rows":2,"columns":2},"deck":"words","ids":{"min":1,"max":24},"players":["person"],"effect":"slide","revealMs":500,"openingLook":false,"timed":true},"record":{"setup":{"cards":[{"face":"owl","pair":"owl","side":"a"},{"face":"fox","pair":"fox","side":"a"},{"face":"word:owl","pair":"owl","side":"b"},{"face":"word:fox","pair":"fox","side":"b"}],"seats":1},"log":["0","2","3"],"played":3},"elapsedMs":65000},"previous":null}}',
  'pairfive.memory.best': '{"version":1,"data":{"words/2/2":{"attempts":3,"ms":9000}}}',
};

test('what version 1 stored opens whole', async () => {
  const options = { storage: mapStorage(VERSION_1), languages: ['zh'] };
  const gomoku = await openGomoku('', options);
  expect(gomoku.app.settings).toMatchObject({ theme: 'dark', cues: false, moveNumbers: true });
  expect(gomoku.link()).toBe('rule=renju&size=15&moves=h8i9j10--');
  gomoku.press('Redo');
  expect(gomoku.game().result.detail).toBe('Black resigned.');
  await gomoku.openSheet('Options');
  gomoku.press('Back to the previous game');
  expect(gomoku.link()).toBe('rule=standard&size=9&moves=e5');

  const memory = await openMemory('', options);
  const { rows, figures } = memory.game();
  expect(rows.flat().map(({ status }) => status)).toEqual(['show', 'hide', 'show', 'view']);
  expect(figures.map(({ value }) => value)).toEqual(['1', '0', '1:05', '2.7', '3']);
  expect([gomoku.notices(), memory.notices()]).toEqual([[], []]);
});

const STUDY_VERSION_1 = {
  'pairfive.gomoku':
    '{"version":1,"data":{"current":{"setup":{"rule":"renju","size":15,"opening":"rif"},"log":["h8","h9","i9","white","g7","i8"],"played":6,"computer":{"seat":1,"level":3,"seed":7}},"previous":null}}',
  'pairfive.gomoku.finished':
    '{"version":1,"data":[{"at":1798191000000,"game":{"setup":{"rule":"freestyle","size":9},"log":["e5","resign:1"],"played":2}}]}',
  'pairfive.study':
    '{"version":1,"data":{"current":{"sgf":"(;GM[4]SZ[15];B[hh](;W[ig])(;W[hg]C[Direct]))","path":[0,1]},"previous":null}}',
  'pairfive.puzzles': '{"version":1,"data":{"current":{"id":"ede6b0"},"previous":null}}',
  'pairfive.puzzles.solved': '{"version":1,"data":["ede6b0"]}',
  'pairfive.memory':
    '{"version":1,"data":{"current":{"options":{"preset":"study","layout":{"pairs":2,"rows":2,"columns":2},"deck":{"id":"k3","title":"Pets","styles":{"a":{},"b":{"back":"#2b5f78"}},"credits":[],"faces":[{"text":"dog"},{"text":"Hund","language":"de"},{"picture":"0a1b","name":"owl"}],"pairs":[{"a":0,"b":1,"group":0},{"a":2,"b":2,"group":1}],"seed":5,"cursor":0,"waiting":[]},"ids":{"min":1,"max":2},"players":["person"],"effect":"flip","revealMs":2000,"openingLook":false,"timed":false},"record":{"setup":{"cards":[{"face":"1","pair":"0","side":"b"},{"face":"2","pair":"1"},{"face":"0","pair":"0","side":"a"},{"face":"2","pair":"1"}],"seats":1},"log":["0"],"played":1},"elapsedMs":0},"previous":null}}',
};

test('what version 1 stored of openings, studies, puzzles and own decks opens whole', async () => {
  const options = { storage: mapStorage(STUDY_VERSION_1) };
  const gomoku = await openGomoku('', options);
  expect(gomoku.screen().subtitle).toBe('Renju · RIF · Keen');
  expect(gomoku.game().statusLine).toContain('Offer fifth move 2 of 2.');
  const study = await openStudy({}, options);
  const { app } = study;
  expect(recordOf(finishedGames(app)[0], app.texts)).toMatchObject({
    size: 9,
    result: 'black',
  });
  expect(study.game().comment).toBe('Direct');
  const puzzle = (await openPuzzles({}, study)).user.screen();
  expect(puzzle.share.route.query.id).toBe('ede6b0');
  expect(puzzle.game.statusLine).toContain('solved');
  const memory = await openMemory('', options);
  expect(memory.game().rows[0][0]).toMatchObject({
    label: 'Row 1, column 1, Hund',
    back: '#2b5f78',
  });
  expect([gomoku, study, memory].flatMap(({ notices }) => notices())).toEqual([]);
});

test('what version 1 stored of online play keeps its seats, and its games end as they did', async () => {
  const storage = mapStorage({
    'pairfive.online':
      '{"version":1,"data":{"token":"000102030405060708090a0b0c0d0e0f","name":"Ann","rooms":[{"id":"tzy9mzm6bcdfghjk2345","code":"5xq4dv","game":"race"}]}}',
    'pairfive.gomoku.finished':
      '{"version":1,"data":[{"at":2,"game":{"setup":{"rule":"renju","size":15},"log":["h8","i9","timeout:0"],"played":3}},{"at":1,"game":{"setup":{"rule":"renju","size":15},"log":["h8","draw:1"],"played":2}}]}',
  });
  const { app, notices } = testApp({ storage });
  await Promise.all([app.loadTexts('gomoku', 'study'), app.collection.open()]);
  const identity = new Identity(app, { randomBytes: async (count) => new Uint8Array(count) });
  expect(await identity.token()).toBe('000102030405060708090a0b0c0d0e0f');
  expect([identity.name, app.collection.list('room')[0].data.code]).toEqual(['Ann', '5xq4dv']);
  expect(finishedGames(app).map((game) => recordOf(game, app.texts).result)).toEqual([
    'white',
    'draw',
  ]);
  expect(notices()).toEqual([]);
});

test('what version 2 stored opens whole', async () => {
  const storage = mapStorage(STORAGE, Object.fromEntries(ITEMS.map((item) => [item.id, item])));
  const options = { storage, startAt: ITEMS[0].changedAt + 60_000 };
  const idOf = (kind) => ITEMS.find((item) => item.kind === kind).id;
  const library = await openLibrary(options);
  expect(library.rows().map(({ title, status }) => [title, status])).toEqual([
    ['Class race room', ''],
    ['Results of class race 1', 'Mei came first of 1'],
    ['Pets · 2 pairs', 'Score: 100 / 100 · 2 attempts'],
    ['Pets', '2 pairs'],
    ['Puzzle', 'Unfinished'],
    ['Study', ''],
    ['Gomoku', 'Black wins · Five in a row, on move\u00a09.'],
  ]);
  const study = await openStudy({}, options);
  expect(study.game().comment).toBe('Too late');
  expect(study.game().review.findings[0].text).toContain('Move 6, White a1, lost the game');
  const memory = await openMemory(`item=${idOf('memory')}`, options);
  expect(memory.game().result.figures).toContainEqual({ label: 'Best', value: '2' });
  const puzzle = await openPuzzles({}, study);
  const points = puzzle.game().board.rows.flat();
  expect(points.find(({ name }) => name === 'a1').stone).toBe('black');
  expect([library, study, memory].flatMap(({ notices }) => notices())).toEqual([]);
});
