import { expect, test } from 'vitest';
import { openStudy } from '../../../tests/support/study.ts';

// The second line is the first in another order, and mirrored.
const LIBRARY =
  '(;(;B[hh];W[ig];B[hf]C[Then j9 (J9)]LB[jg:x](;W[jg]C[Loses])(;W[kg]))(;B[hf];W[gg];B[hh]))';

async function openAtSecondPath(text = LIBRARY) {
  const study = await openStudy();
  study.paste(text);
  for (const point of ['h10', 'g9', 'h8']) study.tap(point);
  return study;
}

test('a position shows the comment, labels and next moves of another path, turned to fit', async () => {
  const { game, labels } = await openAtSecondPath();
  expect([game().comment, labels()]).toEqual(['Then f9 (J9)', ['B:e9', 'x:f9']]);
  expect(game().variations.moves).toMatchObject([
    { label: 'x f9', isElsewhere: true },
    { label: 'B e9', isElsewhere: true },
  ]);
  expect(game().editor.notes.commentHint).toBe('Written for a turned board. Here, J9 is F9.');
});

test('"also reached by" leads to the other path, and back', async () => {
  const { user, stones } = await openAtSecondPath();
  user.press('h8 i9 h10');
  expect(stones()).toBe('b:h10 b:h8 w:i9');
  user.press('h10 g9 h8');
  expect(stones()).toBe('b:h10 b:h8 w:g9');
});

test("Next takes up another path's moves, through a reload, and leaves the tree as it is", async () => {
  const { user, sgf, storage } = await openAtSecondPath();
  const before = await sgf();
  user.press('Next');
  const again = await openStudy({}, { storage });
  expect([again.stones(), again.game().comment]).toEqual(['b:h10 b:h8 w:f9 w:g9', 'Loses']);
  expect(await again.sgf()).toBe(before);
});

test('an edit changes the one comment and the one label that the position has', async () => {
  const { user, tap, sgf } = await openAtSecondPath();
  for (const text of ['', 'Better: e9']) user.send({ type: 'comment', text });
  user.press('Edit');
  user.answer('Or marks it with', 'Label');
  tap('f9');
  expect((await sgf()).match(/(?:C|LB)\[.*?]/g)).toEqual(['C[Better: k9]', 'C[Loses]']);
});

test('where two paths have different comments, both show, and typing keeps them apart', async () => {
  const { user, game, sgf } = await openAtSecondPath(LIBRARY.replace('B[hh]))', 'B[hh]C[Mine]))'));
  expect(game().editor.notes.otherComments).toMatchObject([{ text: 'Then f9 (J9)' }]);
  for (const text of ['', 'New']) user.send({ type: 'comment', text });
  expect((await sgf()).match(/C\[.*?]/g)).toEqual(['C[Then j9 (J9)]', 'C[Loses]', 'C[New]']);
});

test('deleting one path leaves the notes with the other', async () => {
  const { user, tap, storage } = await openAtSecondPath();
  user.press('Start');
  tap('h8');
  user.press('Edit');
  user.press('Delete from here');
  user.press('End');
  const again = await openStudy({}, { storage });
  expect([again.game().comment, again.labels()]).toEqual(['Then f9 (J9)', ['x:f9']]);
});

test.each([
  ['No win here', 'win', 'No win here\n\nwin'],
  ['First\n\nwin', 'win', 'First\n\nwin'],
  ['First', '', 'First'],
])(
  'a path with %j takes %j from a deleted path, unless it has it whole',
  async (own, deleted, kept) => {
    const { game, user, tap } = await openAtSecondPath(
      `(;(;B[hh];W[ig];B[hf]C[${deleted}]LB[jg:x])(;B[hf];W[gg];B[hh]C[${own}]))`,
    );
    user.press('Start');
    tap('h8');
    user.press('Edit');
    user.press('Delete from here');
    user.press('End');
    expect(game().comment).toBe(kept);
  },
);

test('the tree has a row for each variation, and folds a large one around the cursor', async () => {
  const { game, paste, user } = await openStudy();
  const drawn = () => game().editor.tree.nodes;
  paste('(;B[hh](;W[aa](;B[bb])(;B[cc]))(;W[dd];B[ee]))');
  expect(drawn().map(({ caption, column, row }) => `${caption} ${column},${row}`)).toEqual([
    ' 0,0',
    'h8 1,0',
    'a15 2,0',
    'b14 3,0',
    'c13 3,1',
    'd12 2,2',
    'e11 3,2',
  ]);
  const branches = (colour, row, below = '') =>
    [...'abcdefghij'].map((column) => `(;${colour}[${column}${row}]${below})`).join('');
  paste(`(;${branches('B', 'a', branches('W', 'b', branches('B', 'c')))})`);
  const folded = drawn().find(({ isFolded }) => isFolded);
  expect(drawn().length).toBeLessThan(400);
  user.send(folded.intent);
  expect(drawn().find(({ isCurrent }) => isCurrent)).toMatchObject({
    caption: folded.caption,
    isFolded: false,
  });
  expect(new Set(drawn().map(({ column, row }) => `${column},${row}`)).size).toBe(drawn().length);
});
