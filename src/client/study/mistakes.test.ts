import { expect, test } from 'vitest';
import { gomokuData } from '../../../tests/support/library.ts';
import { addPlayer, openPuzzles } from '../../../tests/support/puzzles.ts';
import { openStudy } from '../../../tests/support/study.ts';
import { splitPos } from '../../games/gomoku/notation.ts';

/** Black has an open three and plays elsewhere, and later leaves White's open three alone. */
const GAME = 'h8c3i8a15j8o15o1k8g8f8m1c4k1c5a9c6c2c7';

async function reviewed(computer, game = GAME) {
  const study = await openStudy();
  study.app.collection.save({
    id: 'game',
    kind: 'gomoku',
    data: { ...gomokuData(...splitPos(game)), computer },
  });
  study.user.page.enter({ page: 'study', query: { game: 'game', review: '1' } });
  study.user.page.setVisible(true);
  await study.settle(() => study.game().review);
  return study;
}

async function tasksOf(study) {
  const { user, game, press, notices } = await openPuzzles({ mistakes: '1' }, study);
  const tasks = [game().turn];
  while (notices().length === 0 && user.button('Next').enabled) {
    await press('Next');
    tasks.push(game().turn);
  }
  return notices().length > 0 ? notices() : tasks;
}

test('a review makes puzzles of one’s missed win and losing move, and not of the computer’s', async () => {
  const study = await reviewed({ seat: 1, level: 1, seed: 1 });
  expect(study.user.button('Practise my mistakes').intent.route.query).toEqual({ mistakes: '1' });
  expect(await tasksOf(study)).toEqual(['Black wins in 2', 'Black must defend']);
});

test('a mistake is solved by any move that holds, and is then left out', async () => {
  const study = await reviewed({ seat: 1, level: 1, seed: 1 });
  const person = await openPuzzles({ mistakes: '1' }, study);
  await person.press('Next');
  await person.play('c6');
  expect(person.game().turn).toBe('Solved!');
  expect(await tasksOf(study)).toEqual(['Black wins in 2']);
});

test('the mistakes belong to the child who reviewed the game', async () => {
  const study = await reviewed(undefined);
  await addPlayer(study, 'Tom', 'Mei');
  expect(await tasksOf(study)).toEqual(['noMistakes']);
});

test('a three that was overlooked in a lost game becomes a puzzle that any block solves', async () => {
  const study = await reviewed({ seat: 1, level: 1, seed: 1 }, 'h8g7a1h6a3f6o1g6o3e6o5i6');
  const person = await openPuzzles({ mistakes: '1' }, study);
  while (!person.game().statusLine.includes('Stop the threat')) await person.press('Next');
  await person.play('i6');
  expect(person.game().turn).toBe('Solved!');
});
