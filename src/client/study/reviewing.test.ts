import { expect, test } from 'vitest';
import { openStudy } from '../../../tests/support/study.ts';

// White ignores an open three on move 6.
const BLUNDER = ['h8', 'h9', 'i8', 'i9', 'j8', 'a1'];
const REVIEW = { game: 'played', review: '1' };

/** A study board, on a device that keeps a game with this log. */
async function openWith(log, details = {}) {
  const study = await openStudy();
  const keep = (entries) => {
    const setup = { rule: 'freestyle', size: 15 };
    const data = { setup, log: entries, played: entries.length, ...details };
    study.app.collection.save({ id: 'played', kind: 'gomoku', data });
  };
  const visit = (query) => {
    study.user.page.leave();
    study.user.page.enter({ page: 'study', query });
    study.user.page.setVisible(true);
  };
  const review = async () => {
    visit(REVIEW);
    await study.settle(() => study.game().review);
  };
  keep(log);
  return { ...study, keep, visit, review };
}

const findingsOf = ({ game }) => game().review.findings.map(({ text }) => text);
const mainLineOf = ({ user, game }) => {
  user.press('Start');
  return game().line.moves.flatMap(({ label, colour }) => (colour ? label.split(' ')[1] : []));
};

test('a review keeps its findings and comments through a reload, and is reopened for its game', async () => {
  const first = await openWith([...BLUNDER, 'resign:0']);
  await first.review();
  const findings = findingsOf(first);
  expect(findings[0]).toMatch(/White .* though the result was not a win for Black/);
  expect(findings.join()).not.toContain('lost the game');
  expect(first.game().statusLine).toBe('Result: White wins. Black resigned.');
  first.user.send({ type: 'comment', text: 'Lucky' });
  first.visit({ moves: 'a1' });
  await first.stored();
  const again = await openStudy(REVIEW, { storage: first.storage });
  expect([findingsOf(again), again.game().comment]).toEqual([findings, 'Lucky']);
  expect([again.threads, again.app.collection.list('study').length]).toEqual([[], 2]);
  expect(again.game().board.coordinates).not.toBeNull();
});

test('a shown line leaves the record alone, and is kept only as a variation', async () => {
  const study = await openWith([...BLUNDER, 'resign:1']);
  const { user, game, sgf } = study;
  await study.review();
  const before = await sgf();
  user.press('Show the line');
  user.press('End');
  expect([game().turn, await sgf()]).toEqual(['Black wins', before]);
  expect(mainLineOf(study)).toEqual(BLUNDER);
  user.press('End');
  user.press('Analyse');
  await study.settle(() => game().analysis.lines.length > 0);
  user.press(game().analysis.lines[0].label);
  expect(await sgf()).toBe(before);
  user.press('Keep this line');
  expect((await sgf()).match(/;[BW]\[/g)).toHaveLength(BLUNDER.length + 3);
  expect([mainLineOf(study), findingsOf(study).length > 0]).toEqual([BLUNDER, true]);
});

test('Next follows a line that is being shown, where the game went another way', async () => {
  const study = await openWith([...BLUNDER, 'o15', 'o1']);
  await study.review();
  study.user.send({ type: 'showLine', number: 6, line: ['a1', 'k8', 'l8'] });
  study.user.press('Next');
  study.user.press('Next');
  expect([study.game().turn, study.labels()]).toEqual(['White to move', ['1:a1', '2:k8', '3:l8']]);
  expect(study.stones()).not.toContain('b:o15');
  for (const step of ['Back', 'Back', 'Back', 'Next', 'Next']) study.user.press(step);
  expect([study.stones(), study.labels()]).toEqual([expect.stringContaining('b:o15'), []]);
});

test('a review explains the loss, and lights the three that was left', async () => {
  const study = await openWith(BLUNDER);
  await study.review();
  expect(findingsOf(study)[0]).toContain(
    'This left an open three unblocked; Black wins by fours in 2.',
  );
  const lit = study
    .game()
    .board.rows.flat()
    .filter((point) => point.lit);
  expect(lit.map(({ name }) => name)).toEqual(['h8', 'i8', 'j8']);
});

test('a review turns with its game, and goes when a move of it is corrected', async () => {
  const study = await openWith(BLUNDER);
  await study.review();
  study.user.press('Edit');
  study.user.press('Flip');
  await study.idle();
  expect(findingsOf(study)[0]).toContain('Move 6, White o1,');
  study.user.press('Correct this move');
  study.tap('i8');
  expect(study.game().review).toBeNull();
});

test('findings go with their line when it is deleted, and come back with it', async () => {
  const study = await openWith(BLUNDER);
  await study.review();
  study.user.press('Edit');
  study.user.press('Delete from here');
  expect(study.game().review).toBeNull();
  study.user.press('Bring it back');
  expect((await openStudy({}, { storage: study.storage })).game().review).not.toBeNull();
});

test('the study of an unfinished game follows the game, and keeps what was added to it', async () => {
  const study = await openWith(['h8', 'i9']);
  study.visit({ game: 'played' });
  study.tap('j10');
  study.tap('a1');
  study.user.send({ type: 'comment', text: 'A thought' });
  expect([mainLineOf(study), study.threads]).toEqual([['h8', 'i9'], []]);
  study.keep(['h8', 'i9', 'j10', 'resign:1']);
  study.visit({ game: 'played' });
  expect(mainLineOf(study)).toEqual(['h8', 'i9', 'j10']);
  expect(await study.sgf()).toMatch(/RE\[B\+.*C\[A thought]/s);
  study.keep(['h8', 'g7']);
  study.visit({ game: 'played' });
  expect(study.user.button('Back to the game').intent.route.query).toEqual({ item: 'played' });
  expect(mainLineOf(study)).toEqual(['h8', 'g7']);
  expect(await study.sgf()).toMatch(/^(?!.*RE\[).*C\[A thought]/s);
  expect(study.app.collection.list('study')).toHaveLength(1);
});

test('trying again is against the level that was played', async () => {
  const study = await openWith(BLUNDER, { computer: { seat: 0, level: 3, seed: 1 } });
  await study.review();
  expect(study.user.button('Try again from here').intent.route.query.level).toBe('3');
});

test.each([
  ['gone', 'noSuchItem'],
  ['played', 'saveDamaged'],
])('a game that cannot be opened is reported: %s', async (id, code) => {
  const { visit, notices } = await openWith(['h8', 'h8']);
  visit({ game: id });
  expect(notices()).toEqual([code]);
});
