import { describe, expect, test } from 'vitest';
import { openStudy } from '../../../../tests/support/study.ts';

const TWO_GAMES = '(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh](;W[ig];B[jf])(;W[hg]))(;GM[4];B[aa])';
const TOOL = 'A tap on the board';

const fileOf = (text) => new File([text], 'games.txt');
const messages = (user) => user.screen().notices.map(({ text }) => text);

describe('editing', () => {
  test('a deleted branch can be brought back', async () => {
    const { user, game, sgf } = await openStudy({ moves: 'h8i9j10' });
    const before = await sgf();
    user.press('Back');
    user.press('Delete from here');
    expect(game().line.moves).toHaveLength(2);
    user.press('Bring it back');
    expect(await sgf()).toBe(before);
  });

  test('a double tap on Delete loses nothing', async () => {
    const { user, sgf } = await openStudy({ moves: 'h8i9j10k11' });
    const before = await sgf();
    user.press('Back');
    for (const label of ['Delete from here', 'Bring it back']) {
      user.press(label);
      user.press(label);
    }
    expect(await sgf()).toBe(before);
  });

  test('a saved file has the name that the study was given', async () => {
    const { app, saved, sgf } = await openStudy({ moves: 'h8' });
    app.collection.save({ id: app.collection.list('study')[0].id, kind: 'study', name: 'Club' });
    await sgf();
    expect([...saved.keys()]).toEqual(['Club.sgf']);
  });

  test('a variation becomes the main line', async () => {
    const { user, tap, labels } = await openStudy({ moves: 'h8i9' });
    user.press('Back');
    tap('g7');
    user.press('Make this the main line');
    user.press('Back');
    expect(labels()).toEqual(['A:g7', 'B:i9']);
  });

  test('a position is set up with either side to move, leaving the game as it was', async () => {
    const { user, tap, stones, storage } = await openStudy({ moves: 'h8i9' });
    user.press('Back');
    for (const [tool, point] of Object.entries({ White: 'a1', Black: 'b2', Clears: 'h8' })) {
      user.answer(TOOL, tool);
      tap(point, 'touch');
    }
    user.answer('To move', 'Black');
    user.answer(TOOL, 'Plays');
    tap('c3');
    expect((await openStudy({}, { storage })).stones()).toBe('b:b2 b:c3 w:a1');
    user.press('Start');
    user.press('End');
    expect(stones()).toBe('b:h8 w:i9');
  });

  test.each([
    ['its box is folded', (user) => user.send({ type: 'unfoldSetup', isUnfolded: false })],
    ['the page is left', (user) => user.page.leave()],
  ])('a tool is put down when %s', async (_, putAway) => {
    const { user, tap, stones } = await openStudy();
    user.send({ type: 'unfoldSetup', isUnfolded: true });
    user.answer(TOOL, 'White');
    putAway(user);
    tap('h8');
    expect(stones()).toBe('b:h8');
  });
});

describe('opening', () => {
  test('a file offers its games, and the size that one of them leaves out', async () => {
    const { user, game, stones, openFile } = await openStudy();
    const asked = () => game().editor.fileFields.map(({ label }) => label);
    await openFile(fileOf(TWO_GAMES));
    expect([user.screen().subtitle, asked()]).toEqual(['Freestyle · Ann – Bo', ['Game', 'Rule']]);
    user.answer('Game', '2. 15×15');
    user.answer('Board size', '20×20');
    expect(stones()).toBe('b:a20');
    user.press('Empty board');
    expect(asked()).toEqual([]);
  });

  test('text is typed into the Open sheet', async () => {
    const { user, stones } = await openStudy();
    user.press('Open');
    user.send({ ...user.screen().sheet.content.paste.intent, value: 'H8, I9' });
    user.press('Open');
    expect([stones(), user.screen().sheet]).toEqual(['b:h8 w:i9', null]);
  });

  test('pasted XML goes to the worker', async () => {
    const { paste, idle, stones } = await openStudy();
    paste('<database><game><move>h8 i9</move></game></database>');
    await idle();
    expect(stones()).toBe('b:h8 w:i9');
  });

  test('a game of Go is still one after an edit and a reload', async () => {
    const { paste, tap, storage, user } = await openStudy();
    paste('(;GM[1]SZ[19];B[dd])');
    expect(messages(user)).toEqual([expect.stringContaining('game of Go')]);
    tap('a1');
    expect(await (await openStudy({}, { storage })).sgf()).toContain('GM[1]');
  });

  test('a guessed encoding can be changed, which never loses an edit', async () => {
    const { app, user, game, tap, openFile, idle, paste } = await openStudy();
    const choose = (encoding) => {
      user.answer('Encoding', encoding);
      return idle();
    };
    const seen = () => [game().comment, app.collection.list('study').length];
    await openFile(fileOf(Buffer.from('(;B[hh]C[Sch\xf6ner Zug])', 'latin1')));
    expect(seen()).toEqual(['Schöner Zug', 1]);
    await choose('utf-16le');
    expect([...seen(), messages(user).length]).toEqual(['Schöner Zug', 1, 1]);
    await choose('windows-1251');
    expect([...seen(), messages(user).length]).toEqual(['Schцner Zug', 1, 0]);
    tap('a1');
    await choose('windows-1252');
    expect(seen()).toEqual(['Schöner Zug', 2]);
    paste('h8');
    expect(game().editor.fileFields.map(({ label }) => label)).not.toContain('Encoding');
  });

  const unreadable = { name: 'games', size: 1, arrayBuffer: () => Promise.reject(new Error()) };
  const offline = { runJob: () => Promise.reject(new Error()) };
  test.each([
    ['is not SGF', fileOf('Dear diary'), {}],
    ['larger than 128 MB', { ...unreadable, size: 2 ** 28 }, {}],
    ['games could not be read', unreadable, {}],
    ['could not be loaded', fileOf('h8'), offline],
  ])('the study stays, with a message that has "%s"', async (cause, file, files) => {
    const { user, stones, openFile } = await openStudy({ moves: 'a1' }, { files });
    await openFile(file);
    expect([stones(), messages(user)]).toEqual(['b:a1', [expect.stringContaining(cause)]]);
  });

  test('a message lasts until the next record, or until the page is left', async () => {
    const { user, paste, notices } = await openStudy();
    paste('h8i9h8');
    expect(messages(user)).toEqual([expect.stringContaining('already taken')]);
    paste('h8');
    expect(notices()).toEqual([]);
    paste('Dear diary');
    user.page.leave();
    expect(notices()).toEqual([]);
  });

  test.each([
    ['the page is left', ({ user }) => user.page.leave(), ''],
    ['another record is opened', ({ paste }) => paste('b2'), 'b:b2'],
  ])('a file that is still loading is dropped when %s', async (_, interrupt, expected) => {
    const study = await openStudy();
    const bytes = await fileOf('h8').arrayBuffer();
    const file = { name: 'game', size: 2, arrayBuffer: async () => bytes };
    study.user.page.send({ type: 'openFile', file });
    interrupt(study);
    await study.idle();
    expect(study.stones()).toBe(expected);
  });
});

describe('saving', () => {
  test('a record is saved in each format, with a warning of what one loses', async () => {
    const { user, saved } = await openStudy({ moves: 'h8i9j10' });
    user.send({ type: 'comment', text: 'Good' });
    for (const format of ['SGF', 'Piskvork', 'pos', 'Picture']) {
      user.press('Save');
      user.press(format);
    }
    expect(Object.fromEntries(saved)).toMatchObject({
      'game.sgf': expect.stringContaining(';B[hh];W[ig];B[jf]C[Good]'),
      'game.psq': expect.stringContaining('8,8,'),
      'game.pos': 'h8i9j10\n',
      'game.png': { size: 15, coordinates: expect.anything() },
    });
    expect(messages(user)).toEqual([expect.stringContaining('no comments')]);
  });

  test('a position has a link, unless stones were set up', async () => {
    const { user, host, paste } = await openStudy({ moves: 'h8i9' });
    user.press('Save');
    user.press('Copy the link');
    expect(host.copied).toEqual(['test:study?rule=freestyle&size=15&moves=h8i9']);
    user.send(user.screen().sheet.close.intent);
    paste('(;GM[4]AW[hh])');
    user.press('Save');
    expect(user.screen().sheet.content).toMatchObject({
      link: null,
      note: expect.stringContaining('SGF'),
    });
  });
});
