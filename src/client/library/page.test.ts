import { describe, expect, test, vi } from 'vitest';
import { textDeck } from '../../../tests/support/decks.ts';
import { openGomoku, openMemory } from '../../../tests/support/games.ts';
import { mapStorage } from '../../../tests/support/host.ts';
import { gomokuData, openLibrary } from '../../../tests/support/library.ts';
import { BLACK_WINS } from '../../../tests/support/positions.ts';
import { range } from '../../core/list.ts';
import { Match } from '../../match/match.ts';
import { DAY_MS } from '../shell/item.ts';

const game = (name) => ({ id: name, kind: 'gomoku', name, data: gomokuData('h8') });
const deck = (title) => ({ id: title, kind: 'deck', data: textDeck([['dog', 'Hund']], title) });

async function libraryWith(...changes) {
  const user = await openLibrary();
  await user.keep(...changes);
  return user;
}

describe('the list', () => {
  test('gives a game’s players, date and result, and opens it where it was left', async () => {
    const options = { storage: mapStorage(), startAt: new Date(2026, 2, 9, 8, 5).getTime() };
    const long = await openGomoku('moves=h8i9&computer=white', options);
    await long.stored();
    const won = await openGomoku(`moves=${BLACK_WINS}`, {
      ...options,
      startAt: options.startAt + 99,
    });
    await won.stored();
    const [finished, unfinished] = (await openLibrary(options)).rows();
    expect(finished).toMatchObject({
      date: '9 Mar 2026 08:05',
      status: expect.stringMatching(/^Black wins/),
    });
    expect(`${unfinished.title} ${unfinished.details}`).toMatch(/You.*Computer.*Freestyle/);
    const again = await openGomoku(`item=${unfinished.open.intent.route.query.item}`, options);
    expect(again.saved().log).toEqual(['h8', 'i9']);
  });

  test('names Black first, also after a swap', async () => {
    const setup = { rule: 'renju', size: 15, opening: 'rif' };
    const dataAfter = (choice) => ({ ...gomokuData('h8', 'h9', 'i9', choice), setup });
    const user = await libraryWith(
      ...['white', 'black'].map((id) => ({ id, kind: 'gomoku', data: dataAfter(id) })),
    );
    expect(user.rows().map(({ details }) => details)).toEqual([
      expect.stringContaining('Player 2 – Player 1'),
      expect.stringContaining('Player 1 – Player 2'),
    ]);
  });

  test.each([
    [{}, '', /^Score: 100 \/ 100 · 2 attempts$/],
    [{ Players: '2' }, 'Player 1 – Player 2', /^Player 1 wins · 2–0$/],
  ])('follows a game of Memory with %o to its result', async (form, players, result) => {
    const storage = mapStorage();
    const player = await openMemory('size=2x2', { storage, form });
    const library = await openLibrary({ storage });
    const pairs = player.saved().record.setup.cards.map(({ pair }) => pair);
    const [first, second] = [...new Set(pairs)];
    const match = async (pair) => {
      for (const index of [pairs.indexOf(pair), pairs.lastIndexOf(pair)])
        player.send({ type: 'tapCard', index });
      player.wait(2000);
      await player.stored();
    };
    expect(library.rows()).toEqual([]);
    await match(first);
    expect(library.rows()).toMatchObject([
      { title: 'Fruit · 2 pairs', status: '1 of 2 pairs found' },
    ]);
    await match(second);
    expect(library.rows()[0].status).toMatch(result);
    expect(library.rows()[0].details).toContain(players);
  });

  test('leaves out progress, and says what it is for while it is empty', async () => {
    const user = await libraryWith({ id: 'best:fruit/2/2', kind: 'best', data: { attempts: 2 } });
    expect(user.screen()).toMatchObject({ rows: [], empty: expect.stringContaining('kept here') });
  });

  test.each([
    ['memory', { options: 7 }],
    ['gomoku', gomokuData('h8', 'h8')],
    ['study', null],
    ['puzzles', 'x'],
    ['deck', { title: 'x', pairs: [1] }],
    ['room', {}],
    ['race', []],
  ])('lists an unreadable %s as such, and can delete it', async (kind, data) => {
    const user = await libraryWith({ id: 'bad', kind, name: 'Bad', data });
    expect(user.row('Bad')).toMatchObject({
      open: null,
      status: expect.stringContaining('cannot be read'),
    });
    user.pressOn('Bad', 'Delete');
    expect(user.titles()).toEqual([]);
  });

  test('finds every word of a search, in any order, case or accent', async () => {
    const user = await libraryWith(game('Soosõrv with Mei'), game('With Ben'), deck('Tiere'));
    const found = (search) => {
      user.answer('Search', search);
      return user.titles();
    };
    expect(found('mei  SOOSORV ')).toEqual(['Soosõrv with Mei']);
    expect(found('freestyle')).toEqual(['With Ben', 'Soosõrv with Mei']);
    expect(found('deck dog')).toEqual(['Tiere']);
    expect(found(user.row('Tiere').date)).toHaveLength(3);
    expect(found('.*')).toEqual([]);
    expect(user.screen().empty).toBe('Nothing matches.');
  });

  test('replays only the games on screen, of 2,000', async () => {
    const user = await openLibrary();
    const store = await user.app.collection.store();
    const item = user.app.collection.save(game('Game 0'));
    await store.write(range(2000).map((n) => ({ ...item, id: `Game ${n}`, name: `Game ${n}` })));
    const replays = vi.spyOn(Match, 'open');
    expect(user.rows()).toHaveLength(40);
    user.press('Show more (1960)');
    expect(user.rows()).toHaveLength(80);
    user.answer('Search', 'game 1999');
    expect(user.titles()).toEqual(['Game 1999']);
    const count = replays.mock.calls.length;
    replays.mockRestore();
    expect(count).toBe(81);
  });

  test.each([
    [false, 'Safari clears a site after a week'],
    [true, /^$/],
  ])('with persistence %s, warns %s', async (isPersistent, warning) => {
    const storage = mapStorage();
    storage.disk.isPersistent = isPersistent;
    const user = await openLibrary({ storage });
    await user.stored();
    expect(user.screen().warning).toMatch(warning);
  });
});

describe('renaming', () => {
  const rename = (user, title, name) => {
    user.pressOn(title, 'Rename');
    user.answer('Name', name);
    user.press('Save');
  };

  test('lasts, keeps the order, and changes a deck’s title', async () => {
    const user = await libraryWith(deck('Words'), game('First'), game('Second'));
    rename(user, 'Words', 'Tiere');
    rename(user, 'First', ' <b>Final</b> ');
    await user.stored();
    const later = await openLibrary({ storage: user.storage });
    expect(later.titles()).toEqual(['Tiere', 'Second', '<b>Final</b>']);
    expect(later.app.collection.get('Words').data.title).toBe('Tiere');
  });

  test('does not bring back what another tab has deleted for good', async () => {
    const user = await libraryWith(game('First'));
    const other = await openLibrary({ storage: user.storage });
    user.pressOn('First', 'Rename');
    await (await other.app.collection.store()).erase(['First']);
    await user.stored();
    user.answer('Name', 'Ghost');
    user.press('Save');
    expect(user.app.collection.all()).toEqual([]);
  });
});

describe('deleting', () => {
  test('leaves each row in its place with Undo, so a second tap deletes nothing', async () => {
    const user = await libraryWith(game('C'), game('B'), game('A'));
    user.pressOn('A', 'Delete');
    user.pressOn('B', 'Delete');
    expect(user.rows()).toMatchObject([
      { title: 'A', buttons: [], open: null },
      { title: 'B', buttons: [], open: null },
      { title: 'C', undo: null },
    ]);
    user.pressOn('A', 'Undo');
    expect(user.titles()).toEqual(['A', 'C']);
  });

  test('shows in another tab, and the bin counts down the days and restores', async () => {
    const user = await libraryWith(game('A'));
    const other = await openLibrary({ storage: user.storage });
    user.pressOn('A', 'Delete');
    await user.stored();
    expect(other.rows()).toEqual([]);
    other.openBin();
    expect(other.row('A').status).toBe('30 days left');
    const later = await openLibrary({ storage: user.storage, startAt: 29.5 * DAY_MS });
    later.openBin();
    expect(later.row('A').status).toBe('1 day left');
    later.pressOn('A', 'Restore');
    await later.stored();
    expect([user.titles(), other.titles()]).toEqual([['A'], []]);
  });

  test('for good asks first, and spares what another tab has restored meanwhile', async () => {
    const user = await libraryWith(
      ...['A', 'B', 'C'].map((name) => ({ ...game(name), deletedAt: 0 })),
    );
    user.openBin();
    user.pressOn('A', 'Delete for good');
    expect(user.screen().sheet.content.question).toContain('“A”');
    user.press('Cancel');
    user.press('Empty the bin');
    expect(user.screen().sheet.content.question).toContain('3 items');
    const other = await openLibrary({ storage: user.storage });
    await other.keep({ id: 'B', kind: 'gomoku', deletedAt: null });
    user.press('Delete for good');
    await user.stored();
    expect([...user.storage.disk.records.keys()]).toEqual(['B']);
  });
});
