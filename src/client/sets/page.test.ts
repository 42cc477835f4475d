import { expect, test, vi } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { openProgress, openPuzzles } from '../../../tests/support/puzzles.ts';
import { openStudy } from '../../../tests/support/study.ts';
import { userOf } from '../../../tests/support/user.ts';
import { parseQuery } from '../shell/index.ts';
import { createSetsPage } from './index.ts';

const PUZZLES = [
  { title: 'Four-three', blackStones: 'E8F8G8H9H10', whiteStones: 'D8A1A3', mode: 32 },
  { blackStones: 'H8', whiteStones: 'H9', mode: 64 },
  { blackStones: 'H9H10I8J8', whiteStones: 'A1', mode: 199 },
  { blackStones: 'H9I7G6J9', whiteStones: 'H8I8J8', mode: 207 },
  { blackStones: 'H8I8J8', whiteStones: 'A1', mode: 209 },
  { blackStones: 'F8G8H8I8J8', whiteStones: 'A1', mode: 32 },
];
const FILE = new File(
  [JSON.stringify({ defaultSettings: { side: 1 }, puzzles: PUZZLES })],
  'Week 1.json',
);

async function openSets(query = {}, world = testApp()) {
  const [saved, printed] = [new Map(), []];
  const device = {
    saveText: (name, text) => saved.set(name, text),
    print: (sheet) => printed.push(sheet),
  };
  const user = userOf(await createSetsPage(world.app, world.engine, device), {
    page: 'sets',
    query,
  });
  const body = () => user.screen().body;
  const checked = () => world.settle(() => !body().summary.includes('checking'));
  /** Goes where the page has asked to go. */
  const follow = () => {
    user.page.enter(world.host.navigations.at(-1).route);
    user.page.setVisible(true);
  };
  return {
    ...{ ...world, user, body, saved, printed, checked, follow },
    statuses: () => body().rows.map(({ status }) => status),
    pressOn: (number, label) =>
      user.send(body().rows[number - 1].buttons.find((each) => each.label === label).intent),
    async add(...files) {
      user.page.send({ type: 'addFiles', files });
      await vi.waitUntil(() => user.screen().report[0] !== 'Reading…', { timeout: 20_000 });
    },
  };
}

async function checkedSet() {
  const coach = await openSets();
  await coach.add(FILE);
  coach.follow();
  await coach.checked();
  return coach;
}

test('the engine checks each problem, and names those that it cannot prove or does not support', async () => {
  const { user, body, statuses } = await checkedSet();
  expect([user.screen().title, user.screen().report, body().summary]).toEqual([
    'Week 1',
    ['Added 6 positions.'],
    '3 of 6 ready. Left out: 2, 5, 6.',
  ]);
  expect(statuses()).toEqual([
    'Black wins in 3. Win with fours alone.',
    expect.stringContaining('could not prove'),
    'Find the forbidden point. Where may Black not play? For pupils it is number 2.',
    'Black must defend. Find a move that does not lose. For pupils it is number 3.',
    expect.stringContaining('not supported'),
    'The game is already over.',
  ]);
});

test('a set that is binned while it is open comes back whole with the next change', async () => {
  const { app, user, body } = await checkedSet();
  const [{ id }] = app.collection.list('set');
  app.collection.save({ id, kind: 'set', deletedAt: 1 });
  user.answer('Title', 'Week 2');
  expect([app.collection.list('set')[0].name, body().rows.length]).toEqual(['Week 2', 6]);
});

test('checking goes on after a reload', async () => {
  const first = await openSets();
  await first.add(FILE);
  await first.stored();
  const again = await openSets(
    first.host.navigations.at(-1).route.query,
    testApp({ storage: first.storage }),
  );
  expect(again.body().summary).toContain('checking 5');
  await again.checked();
  expect(again.body().summary).toContain('3 of 6 ready');
});

test('a problem can be given another task and place, and removed and put back', async () => {
  const { user, pressOn, checked, statuses, body } = await checkedSet();
  pressOn(5, 'Edit');
  user.answer('Task', 'Win');
  user.answer('Number', '7');
  user.press('Save');
  expect(user.screen().sheet.content.form.refusal.text).toBe('The number must be from 1 to 6.');
  user.answer('Number', '1');
  user.press('Save');
  await checked();
  const [before, rows] = [statuses(), body().rows];
  expect(before[0]).toContain('Black wins in 2');
  pressOn(2, 'Remove');
  pressOn(2, 'Remove');
  expect(body().summary).toBe('3 of 4 ready. Left out: 4.');
  user.press('Undo');
  user.press('Undo');
  expect([body().rows, user.screen().undo]).toEqual([rows, null]);
});

test('an edit replaces no other problem when another tab has moved its own', async () => {
  const { app, user, pressOn, body } = await checkedSet();
  const [{ id, data }] = app.collection.list('set');
  pressOn(3, 'Edit');
  app.collection.save({ id, kind: 'set', data: { problems: data.problems.slice(1) } });
  user.answer('Title', 'Fouls');
  user.answer('Number', '1');
  user.press('Save');
  expect(body().rows[0].heading).toBe('1. Fouls');
  expect(app.collection.get(id).data.problems.map(({ stones }) => stones)).toEqual(
    [2, 1, 3, 4, 5].map((place) => data.problems[place].stones),
  );
});

test('the same file adds nothing a second time, and a bad one is named beside a good one', async () => {
  const { add, user, body } = await checkedSet();
  await add(
    FILE,
    new File(['[["H8'], 'cut.json'),
    new File(['(;AB[hh][ih][jh]PL[B])'], 'Three.sgf'),
  );
  expect(user.screen().report).toEqual([
    'Added 1 position. The set already had 6.',
    'cut.json could not be read: its JSON is broken or cut short on line 1.',
  ]);
  expect(body().rows[6].heading).toBe('7. Three');
});

test('a position goes from the study board into a set', async () => {
  const study = await openStudy({ moves: 'h8a1i8a3j8a5' });
  study.user.press('Edit');
  const coach = await openSets(study.user.button('Add to a puzzle set').intent.route.query, study);
  coach.user.press('New set');
  coach.follow();
  await coach.checked();
  expect(coach.statuses()).toEqual(['Black wins in 2. Win with fours alone.']);
});

test('a pupil solves the set from its link, and finds it again later', async () => {
  const coach = await checkedSet();
  coach.user.press('Share or print');
  const query = parseQuery(coach.user.screen().sheet.content.qr.link.split('?')[1]);
  const pupil = await openPuzzles(query);
  expect([pupil.user.screen().title, pupil.game().statusLine]).toEqual([
    'Week 1',
    '“Four-three”. Win with fours alone.',
  ]);
  await pupil.play('h8 h7 h11');
  await pupil.press('Next puzzle');
  await pupil.press('Solution');
  await pupil.press('Next puzzle');
  await pupil.play('k8');
  expect(pupil.game().statusLine).toBe('You have solved 2 of 3.');
  pupil.wait(600_000);
  expect((await openPuzzles(query, pupil)).user.screen().subtitle).toBe('Renju · 2 of 3');
  const progress = await openProgress(pupil);
  expect(progress.section('Puzzle sets').links.map(({ label }) => label)).toEqual([
    'Week 1 · 2/3',
    'Make or open a set',
  ]);
  expect(progress.section('Puzzles').summary).toBe('0 solved');
  await openPuzzles(query, coach);
  expect(coach.app.collection.list('set')).toHaveLength(1);
});

test('the one file has no link or QR code for a set, and says why', async () => {
  const { app, host, user } = await checkedSet();
  host.linkTo = undefined;
  await app.loadTexts('oneFile');
  user.press('Share or print');
  expect(user.screen().sheet.content).toMatchObject({
    link: null,
    qr: null,
    noQr: expect.stringContaining('running from a file'),
  });
});

test('its file opens for solving, and a corrected one takes its place', async () => {
  const coach = await checkedSet();
  const pupil = await openSets();
  const passOn = async () => {
    coach.user.press('Share or print');
    coach.user.press('File');
    coach.user.press('Close');
    await pupil.add(new File([coach.saved.get('Week 1.puzzles.json')], 'x.json'));
    return pupil.body().sets.map(({ label, note, intent }) => [label, note, intent.route.page]);
  };
  expect(await passOn()).toEqual([['Week 1', '3 puzzles', 'puzzles']]);
  expect(pupil.host.navigations.at(-1).route).toEqual(pupil.body().sets[0].intent.route);
  coach.pressOn(1, 'Remove');
  expect(await passOn()).toEqual([['Week 1', '2 puzzles', 'puzzles']]);
});

test('a position that a file has twice is named, and an unsupported task can be checked as it is', async () => {
  const coach = await openSets({ set: 'new' });
  const puzzles = [PUZZLES[0], PUZZLES[0], { ...PUZZLES[4], side: 1 }];
  await coach.add(new File([JSON.stringify({ defaultSettings: { side: 1 }, puzzles })], 'x.json'));
  coach.pressOn(3, 'Edit');
  coach.user.press('Save');
  await coach.checked();
  expect(coach.statuses().slice(1)).toEqual([
    'The file has this position twice.',
    expect.stringContaining('Black wins in 2'),
  ]);
});

test('a coach who goes to the study board is told what to press, and comes back to the same set', async () => {
  const coach = await checkedSet();
  coach.user.press('Add from the study board');
  coach.user.page.leave();
  expect(coach.notices()).toEqual(['howToAdd']);
  coach.user.page.enter({ page: 'sets', query: { add: 'f15 b h8i8j8 a1' } });
  coach.follow();
  expect([coach.body().rows.length, coach.notices()]).toEqual([7, []]);
});

test('the worksheet has the proven puzzles without their answers, and then the answers', async () => {
  const { user, printed } = await checkedSet();
  user.press('Share or print');
  user.press('Worksheet, 6 to a page');
  const [questions, answers] = printed[0];
  expect(questions.figures.map(({ heading }) => heading)).toEqual([
    '1. Black wins in 3',
    '2. Find the forbidden point',
    '3. Black must defend',
  ]);
  const stonesIn = ({ figures }) =>
    figures.map(({ picture }) => picture.split('circle').length - 1);
  expect([stonesIn(questions), stonesIn(answers)]).toEqual([
    [8, 5, 7],
    [13, 5, 8],
  ]);
  expect([answers.heading, answers.figures[1].note]).toEqual(['Answers: Week 1', 'h8']);
});
