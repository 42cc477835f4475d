import { describe, expect, test } from 'vitest';
import { openStudy } from '../../../../tests/support/study.ts';
import { parseQuery } from '../../shell/query.ts';

const TWO_GAMES = '(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh](;W[ig];B[jf])(;W[hg]))(;GM[4];B[aa])';
const TOOL = 'A tap on the board';

const fileOf = (text) => new File([text], 'games.txt');
const messages = (user) => user.screen().notices.map(({ text }) => text);

async function openEditing(query, text) {
  const study = await openStudy(query);
  if (text) study.paste(text);
  study.user.press('Edit');
  return study;
}

describe('editing', () => {
  test('a deleted branch can be brought back', async () => {
    const { user, game, sgf } = await openEditing({ moves: 'h8i9j10' });
    const before = await sgf();
    user.press('Back');
    user.press('Delete from here');
    expect(game().line.moves).toHaveLength(2);
    user.press('Bring it back');
    expect(await sgf()).toBe(before);
  });

  test('a double tap on Delete loses nothing', async () => {
    const { user, sgf } = await openEditing({ moves: 'h8i9j10k11' });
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
    const { user, tap, labels } = await openEditing({ moves: 'h8i9' });
    user.press('Back');
    tap('g7');
    user.press('Make this the main line');
    user.press('Back');
    expect(labels()).toEqual(['A:g7', 'B:i9']);
  });

  test('a position is set up with either side to move, leaving the game as it was', async () => {
    const { user, tap, stones, storage } = await openEditing({ moves: 'h8i9' });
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
    ['its panel is closed', (user) => user.press('Edit')],
    ['the page is left', (user) => user.page.leave()],
    ['the board is emptied', (user) => user.press('Empty board')],
  ])('a tool is put down when %s', async (_, putAway) => {
    const { user, tap, stones } = await openEditing();
    user.answer(TOOL, 'White');
    putAway(user);
    tap('h8');
    expect(stones()).toBe('b:h8');
  });

  test('a corrected move keeps the later ones, and never takes one of their points', async () => {
    const { user, tap, game, sgf } = await openEditing(
      {},
      '(;B[hh];W[ig]C[Why?];B[jf](;W[aa])(;W[bb]))',
    );
    for (const label of ['Next', 'Next', 'Correct this move']) user.press(label);
    tap('h8');
    tap('b14');
    expect(game().statusLine).toBe('Move 4 is on b14. Correct that one first.');
    tap('h9', 'touch');
    tap('h9', 'touch');
    expect((await sgf()).replace(/\n/g, '')).toContain(
      ';B[hh];W[hg]C[Why?];B[jf](;W[aa])(;W[bb]))',
    );
    tap('c3');
    expect(game().line.moves.map(({ label }) => label)).toEqual(['Start', '1 h8', '2 h9', '3 c3']);
  });

  test('labels and marks are put on and taken off, and are saved as SGF has them', async () => {
    const { user, tap, labels, sgf } = await openEditing({ moves: 'h8i10' });
    user.answer('Or marks it with', 'Label');
    for (const point of ['a1', 'b1', 'c1', 'b1']) tap(point);
    user.answer('Label’s text (empty gives a, b, c…)', '5a');
    tap('d1');
    user.answer('Or marks it with', '△');
    for (const point of ['h8', 'c1', 'e1', 'e1']) tap(point);
    expect(labels()).toEqual(['5a:d1', 'a:a1', '△:c1', '△:h8']);
    expect(await sgf()).toContain('LB[ao:a][do:5a]TR[hh][co]');
  });

  test('players, event, date and result are kept, and reach the library', async () => {
    const { user, storage } = await openStudy();
    user.press('Details');
    const details = {
      'Black player': 'Ann',
      'White player': 'Bo]',
      Event: 'Cup',
      Date: '2026-03-09',
    };
    for (const [label, text] of Object.entries(details)) user.answer(label, text);
    user.answer('Result', 'White wins');
    const again = await openStudy({}, { storage });
    expect(await again.sgf()).toContain('EV[Cup]DT[2026-03-09]PB[Ann]PW[Bo\\]]RE[W+]');
    expect(again.app.collection.list('study')[0].data.summary).toMatchObject({ black: 'Ann' });
  });

  test('two quick turns make a half turn, of stones, labels and marks', async () => {
    const study = await openEditing(
      {},
      '(;AB[aa];W[ig]LB[ba:x]SQ[ca]AR[aa:ba]C[I7: then 5j10, not https://x.org/a1])',
    );
    study.user.press('Rotate');
    study.user.press('Rotate');
    await study.idle();
    expect(await study.sgf()).toContain(
      'AB[oo]\n;W[gi]C[I7: then 5f6, not https://x.org/a1]LB[no:x]SQ[mo]AR[oo:no]',
    );
    expect(messages(study.user)).toEqual([expect.stringContaining('were not turned')]);
    expect(study.app.collection.list('study')).toHaveLength(1);
  });

  test('a search finds comments in every game, once for each position, and goes there', async () => {
    const { user, game, paste, wait, stones } = await openStudy();
    paste('(;B[hh](;W[ig]C[Défence])(;W[gg]C[Défence])(;W[hg]C[Attack]))(;B[aa];C[a defence])');
    user.press('Search');
    user.answer('Words in the notes', 'DEFENCE');
    wait(1000);
    expect(game().editor.search.found.map(({ label }) => label)).toEqual([
      'Game 1, 2 i9',
      'Game 2, 1 a15',
    ]);
    user.press('Game 2, 1 a15');
    expect([stones(), game().comment]).toEqual(['b:a15', 'a defence']);
  });
});

describe('merging', () => {
  async function openAndMerge(...texts) {
    const study = await openStudy();
    study.paste('(;B[hh]C[Mine];W[ig])');
    const before = await study.sgf();
    study.user.page.send({ type: 'mergeFiles', files: texts.map(fileOf) });
    await study.idle();
    return { ...study, before };
  }

  test('files join the study where it stands, which can be undone until the next edit', async () => {
    const { user, game, sgf, stones, before, app } = await openAndMerge(
      '(;B[hh]C[Theirs])',
      'h8h9',
    );
    expect([stones(), game().editor.merged.text]).toEqual(['b:h8 w:i9', 'Merged 2 records.']);
    expect(await sgf()).toContain('C[Mine\n\nTheirs]\n(;W[ig])\n(;W[hg])');
    user.press('Undo');
    expect([await sgf(), app.collection.list('study').length]).toEqual([before, 1]);
    const edited = await openAndMerge('h8h9');
    edited.tap('a1');
    expect(edited.game().editor.merged).toBeNull();
    expect((await openAndMerge('(;B[hh])')).game().editor.merged.text).toContain('already');
  });

  test('moves that state no size are read on the board that they are merged into', async () => {
    const { user, paste, sgf, idle } = await openStudy();
    paste('(;SZ[19];B[aa])');
    user.press('Open');
    user.answer('Merge into this study');
    user.send({ ...user.screen().sheet.content.paste.intent, value: 's19' });
    user.press('Merge');
    await idle();
    expect(await sgf()).toContain('(;B[aa])\n(;B[sa])');
  });

  test.each([
    ['In games.txt, line 1', 'Dear diary'],
    ['In games.txt, a game on 19×19 cannot be merged', '(;SZ[19];B[aa])'],
  ])('nothing is merged, with a message that has "%s"', async (cause, text) => {
    const { user, sgf, before } = await openAndMerge('h8h9', text);
    expect([await sgf(), messages(user)]).toEqual([before, [expect.stringContaining(cause)]]);
  });
});

describe('opening', () => {
  test('a file offers its games, and the size that one of them leaves out', async () => {
    const { user, game, stones, openFile, idle } = await openStudy();
    const asked = () => game().editor.fileFields.map(({ label }) => label);
    await openFile(fileOf(TWO_GAMES));
    expect([user.screen().subtitle, asked()]).toEqual(['Freestyle · Ann – Bo', ['Game', 'Rule']]);
    user.answer('Game', '2. 15×15');
    user.answer('Board size', '20×20');
    await idle();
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

  test.each([
    ['h8i9', 'moves=h8i9'],
    ['(;AB[aa][bb]AW[hh]PL[W];W[ig])', 'black=b14a15&white=h8&turn=white&moves=i9'],
    ['(;B[hh];B[ig])', 'black=h8i9&turn=white'],
  ])('%s has a link that opens the same position, also when it is pasted', async (text, query) => {
    const { user, host, paste, stones, game } = await openStudy();
    paste(text);
    user.press('Save');
    user.press('Copy the link');
    expect(host.copied).toEqual([`test:study?rule=freestyle&size=15&${query}`]);
    const linked = await openStudy(parseQuery(query));
    const pasted = await openStudy();
    pasted.paste(`https://example.org/#/study?${query}`);
    for (const other of [linked, pasted])
      expect([other.stones(), other.game().turn]).toEqual([stones(), game().turn]);
  });

  test.each(['black=z99', 'black=h8&white=h8', 'turn=red', 'black=h8&moves=h8'])(
    'the link %s is refused in words',
    async (query) => {
      const { user, stones } = await openStudy(parseQuery(query));
      expect([stones(), messages(user)]).toEqual(['', [expect.stringContaining('does not fit')]]);
    },
  );
});
