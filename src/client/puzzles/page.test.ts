import { describe, expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { addPlayer, openProgress, openPuzzles } from '../../../tests/support/puzzles.ts';
import { LISTINGS, listingOf } from '../../puzzles/bank.ts';
import { loadPuzzle } from '../../puzzles/load.ts';
import { BANK_KINDS } from '../../puzzles/puzzle.ts';
import { describePuzzle } from './describe.ts';

/** Black wins in 2. */
const FIRST = await loadPuzzle('287015');
const [MINUTE, DAY] = [60_000, 86_400_000];

const openFirst = (world) => openPuzzles({ id: FIRST.id }, world);
const ratingOf = ({ user }) => Number(/\d+/.exec(user.screen().subtitle));
/** The same device after a reload. */
async function reloaded({ stored, storage, host }, later = 0) {
  await stored();
  return testApp({ storage, startAt: host.date() + later, seed: 2 });
}

test.each(BANK_KINDS)(
  'a puzzle of the kind %s is solved, which raises the rating',
  async (kind) => {
    const person = await openPuzzles({ id: LISTINGS.find((each) => each.kind === kind).id });
    await person.solve();
    expect(person.game().turn).toBe('Solved!');
    expect(ratingOf(person)).toBeGreaterThan(800);
    const next = await openPuzzles({}, await reloaded(person));
    expect([next.id() === person.id(), ratingOf(next)]).toEqual([false, ratingOf(person)]);
  },
);

test('a newcomer gets an easy puzzle, a reload stays on it, and skipping costs nothing', async () => {
  const person = await openPuzzles();
  const first = person.id();
  expect(listingOf(first).rating).toBeLessThan(800);
  const { revisits } = person.host.navigations.at(-1).route;
  expect((await openPuzzles({}, await reloaded(person), revisits)).id()).toBe(first);
  await person.press('Next');
  expect([person.id() === first, ratingOf(person), person.app.collection.all()]).toEqual([
    false,
    800,
    [],
  ]);
  await person.press('Previous');
  expect(person.id()).toBe(first);
});

test('a double tap on Next moves on once', async () => {
  const person = await openFirst();
  person.user.press('Next');
  await person.press('Next');
  await person.press('Previous');
  expect(person.id()).toBe(FIRST.id);
});

test('a wrong move is answered on the board, and is a miss even if the puzzle is left', async () => {
  const person = await openFirst();
  const before = person.game().board;
  await person.play('a15');
  expect(person.numbered()[0]).toBe('a15');
  expect(person.numbered().length).toBeGreaterThan(1);
  const missed = ratingOf(person);
  expect(missed).toBeLessThan(800);
  person.user.press('Take it back');
  expect(person.game().board).toEqual(before);
  await person.solve();
  expect([person.game().turn, ratingOf(person)]).toEqual(['Finished, on a second try', missed]);
});

test('hints give the idea, then the area, then the move', async () => {
  const { press, game, tap, user } = await openFirst();
  await press('Hint');
  expect([game().statusLine, game().board.strokes]).toEqual(['The move makes a four.', []]);
  await press('Hint');
  expect([game().statusLine, game().board.strokes.length]).toEqual(['It is inside the box.', 4]);
  await press('Hint');
  expect([game().statusLine, user.button('Hint').enabled]).toEqual([
    `Try ${FIRST.solution[0]}.`,
    false,
  ]);
  tap(FIRST.solution[0], 'touch');
  expect(game().statusLine).toBe('Thinking…');
});

test.each(['Hint', 'Solution'])('after %s, only a later attempt solves a puzzle', async (help) => {
  const first = await openFirst();
  await first.press(help);
  const person = await openFirst(await reloaded(first));
  const solvedCount = async () => (await openProgress(person)).section('Puzzles').summary;
  if (help === 'Hint') await person.solve();
  expect(person.game().statusLine).toContain('It does not count as solved');
  await person.press('Try again');
  await person.solve();
  expect(person.game().statusLine).toContain('counts only after ten minutes');
  expect(await solvedCount()).toContain('0 solved');
  person.wait(10 * MINUTE);
  await person.press('Try again');
  await person.solve();
  expect(await solvedCount()).toContain('1 solved');
});

test('the solution is numbered on the board, and the library says so', async () => {
  const { app, press, numbered } = await openFirst();
  await press('Solution');
  expect(numbered()).toEqual(FIRST.solution);
  await app.loadTexts('library');
  const { details, outcome } = describePuzzle(app.collection.list('puzzles')[0], app.texts);
  expect([details, outcome()]).toEqual([['Freestyle', 'Black wins in 2'], 'Solution shown']);
});

test('a missed puzzle comes back the next day, on a clean board', async () => {
  const person = await openFirst();
  const clean = person.game().board;
  await person.press('Solution');
  const again = await openPuzzles({}, await reloaded(person, DAY));
  expect([again.id(), again.game().board]).toEqual([FIRST.id, clean]);
  expect(again.game().statusLine).toContain('You missed this one before.');
});

test('a move waits to be judged while the page is left, and through a reload', async () => {
  const person = await openFirst();
  person.tap(FIRST.solution[0]);
  person.user.page.leave();
  await person.loaded();
  person.wait(MINUTE);
  expect(person.game().statusLine).toBe('Thinking…');
  const again = await openPuzzles({}, await reloaded(person));
  await again.settle(() => again.game().statusLine.startsWith('Right.'));
  expect(again.id()).toBe(FIRST.id);
});

test('an unfinished attempt is kept, and finished ones do not fill the library', async () => {
  const person = await openFirst();
  await person.play(FIRST.solution[0]);
  const left = person.game().board;
  for (const _ of [1, 2, 3]) {
    await person.press('Next');
    await person.solve();
  }
  const world = await reloaded(person);
  expect((await openPuzzles({ item: `puzzle:${FIRST.id}` }, world)).game().board).toEqual(left);
  expect(world.app.collection.list('puzzles').map(({ isOver }) => isOver)).toEqual([true, false]);
});

test('a finished attempt that was given a name stays in the library', async () => {
  const person = await openFirst();
  await person.solve();
  person.app.collection.save({ id: `puzzle:${FIRST.id}`, kind: 'puzzles', name: 'For the club' });
  await person.press('Next');
  await person.solve();
  const { app } = await reloaded(person);
  await app.collection.open();
  expect(app.collection.list('puzzles').map(({ name }) => name)).toEqual(['', 'For the club']);
});

test('an attempt that does not replay is reported', async () => {
  const world = testApp();
  await world.app.collection.open();
  const data = { id: FIRST.id, turns: [{ moves: ['a1', 'a1'], verdict: 'won' }] };
  world.app.collection.save({ id: `puzzle:${FIRST.id}`, kind: 'puzzles', data });
  expect((await openFirst(world)).notices()).toEqual(['saveDamaged']);
});

test('a forbidden point is not marked until it is found, and a legal one is explained', async () => {
  const { id, solution } = await loadPuzzle(LISTINGS.find(({ kind }) => kind === 'foul').id);
  const { marked, play, game, user } = await openPuzzles({ id });
  expect(marked('forbidden')).toEqual([]);
  await play('a15');
  expect([game().statusLine, marked('forbidden')]).toEqual([
    expect.stringContaining('Black may play a15'),
    [],
  ]);
  user.press('Take it back');
  await play(solution[0]);
  expect([game().statusLine, marked('forbidden')]).toEqual([
    expect.stringContaining('is forbidden'),
    solution,
  ]);
});

test('the options choose the rule and the kind, for the next visit too', async () => {
  const person = await openPuzzles();
  await person.user.startWith({ Kind: 'Win by a forbidden point' });
  await person.loaded();
  const again = await openPuzzles({}, await reloaded(person));
  for (const { id } of [person, again])
    expect(listingOf(id())).toMatchObject({ rule: 'renju', kind: 'trap' });
});

test.each([
  [{ id: 'nothing' }, 'badLink'],
  [{ item: 'nothing' }, 'noSuchItem'],
  [{ mistakes: '1' }, 'noMistakes'],
  [{ set: '1pAAAA00000000' }, 'damagedLink'],
  [{ set: '2pAAAA00000000' }, 'newerVersion'],
])('the link %o gets a message and a puzzle, until the page is left', async (query, code) => {
  const { user, notices, id } = await openPuzzles(query);
  expect([notices(), listingOf(id()).rule]).toEqual([[code], 'freestyle']);
  user.page.leave();
  expect(notices()).toEqual([]);
});

describe('the daily puzzle', () => {
  const noon = new Date(2027, 0, 2, 12).getTime();
  const daily = (startAt, seed) => openPuzzles({ daily: '1' }, testApp({ startAt, seed }));

  test('is the same all day on every device, and another the next day', async () => {
    const hours = (count) => noon + count * 60 * MINUTE;
    const ids = [
      await daily(hours(-11.9), 1),
      await daily(hours(11.9), 2),
      await daily(hours(12.1), 1),
    ];
    expect(ids.map(({ id }) => id() === ids[0].id())).toEqual([true, true, false]);
  });

  test('is ticked off for the day, and leads on to the rated puzzles', async () => {
    const person = await daily(noon, 1);
    await person.solve();
    expect(person.game().statusLine).toContain('tomorrow');
    await person.press('More puzzles');
    expect(person.user.screen().title).toBe('Puzzles');
    const labels = async () =>
      (await openProgress(person)).section('Puzzles').links.map(({ label }) => label);
    expect(await labels()).toContain('Today’s puzzle ✓');
    person.wait(DAY);
    expect(await labels()).toContain('Today’s puzzle');
  });
});

test('each child has their own rating and attempts, and a tab follows the choice of child', async () => {
  const person = await openFirst();
  await person.play('a15');
  const [missed, board] = [ratingOf(person), person.game().board];
  const players = await addPlayer(person, 'Tom', 'Mei');
  person.user.page.setVisible(true);
  await person.loaded();
  expect(person.user.screen().subtitle).toBe('Tom · Freestyle · Rating\u00a0800?');
  expect((await openFirst(person)).numbered()).toEqual([]);
  expect((await openPuzzles({ item: `puzzle:${FIRST.id}` }, person)).game().board).toEqual(board);
  expect(players.screen().subtitle).toBe('Mei');
  const mei = await openPuzzles({}, await reloaded(person));
  expect([ratingOf(mei), mei.game().board]).toEqual([missed, board]);
});

test('puzzles solved in two tabs at once all count', async () => {
  const one = await openFirst();
  const other = await openPuzzles({}, testApp({ storage: one.storage, seed: 2 }));
  await Promise.all([one.solve(), other.solve()]);
  await other.stored();
  const world = await reloaded(one);
  expect((await openProgress(world)).section('Puzzles').summary).toContain('2 solved');
  expect(world.app.collection.list('learner')).toHaveLength(1);
});
