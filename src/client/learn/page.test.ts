import { expect, test } from 'vitest';
import { testApp } from '../../../tests/support/host.ts';
import { addPlayer, openLearn, openProgress } from '../../../tests/support/puzzles.ts';

const subtitleOf = ({ user }) => user.screen().subtitle.replace(/\s/g, ' ');

async function finishFirstLesson({ play, press }) {
  await play('g5');
  await press('Continue');
  await play('g7');
  await press('Continue');
  await play('e5');
}

test('the whole course can be played by its hints, with no engine', async () => {
  const person = await openLearn();
  const { game, press, marked, play, user, threads } = person;
  while (game().statusButton?.label !== 'On to the puzzles') {
    if (game().answers.length > 0)
      user.press(user.screen().subtitle.endsWith('1/3') ? 'Black' : 'White');
    else if (game().statusButton) await press(game().statusButton.label);
    else if (user.button('Hint').enabled) await press('Hint');
    else await play(marked('aimed')[0]);
  }
  expect([(await openProgress(person)).section('Lessons').summary, threads]).toEqual([
    '12 of 12 done',
    [],
  ]);
});

test('it opens on the next step that is not done, and a reload stays where it was', async () => {
  const person = await openLearn();
  const visit = async (revisits) => {
    await person.stored();
    return subtitleOf(await openLearn({}, testApp({ storage: person.storage }), revisits));
  };
  await person.play('g5');
  expect(await visit()).toBe('Lesson 1 of 12 · Step 2/3');
  expect(await visit(person.host.navigations.at(-1).route.revisits)).toBe(
    'Lesson 1 of 12 · Step 1/3',
  );
  await finishFirstLesson(await openLearn({ lesson: 'five.0' }, person));
  expect(await visit()).toBe('Lesson 2 of 12 · Step 1/3');
});

test('a wrong move is answered on the board, with the reason', async () => {
  const { play, game, numbered, user } = await openLearn({ lesson: 'block' });
  await play('a1');
  expect([game().statusLine, numbered()]).toEqual([
    'That move loses: White makes five at g5.',
    ['a1', 'g5'],
  ]);
  user.press('Take it back');
  await play('g5');
  expect(game().turn).toBe('Well done!');
});

test('a trap says why Black does not block', async () => {
  const { play, game } = await openLearn({ lesson: 'trap' });
  await play('d6');
  expect(game().statusLine).toContain(
    'Black may not block at e5, which would make a double three.',
  );
});

test('the wrong colour is shown to lose, and does not pass the step', async () => {
  const { user, game, numbered, tap } = await openLearn({ lesson: 'swap' });
  tap('a1');
  user.press('White');
  expect([game().statusButton.label, numbered().length]).toEqual(['Pick again', 12]);
  user.press('Pick again');
  user.press('Black');
  expect(game().turn).toBe('Well done!');
});

test('any lesson can be chosen, and an unknown one gets a message', async () => {
  const person = await openLearn({ lesson: 'nothing' });
  expect([person.notices(), person.user.screen().title]).toEqual([
    ['noSuchLesson'],
    'Five in a row',
  ]);
  person.user.press('Lessons');
  person.user.answer('Lesson', '11. Trap Black');
  person.user.press('Go to the lesson');
  expect(person.user.screen().title).toBe('Trap Black');
});

test('a second child starts at the first lesson', async () => {
  const person = await openLearn();
  await finishFirstLesson(person);
  await addPlayer(person, 'Tom', 'Mei');
  person.user.page.setVisible(true);
  expect(subtitleOf(person)).toBe('Tom · Lesson 1 of 12 · Step 1/3');
});
