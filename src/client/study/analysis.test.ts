import { expect, test, vi } from 'vitest';
import { openStudy } from '../../../tests/support/study.ts';

const OPEN_THREE = 'h8h9i8i9j8';

async function analysed(moves) {
  const study = await openStudy({ moves });
  const analysis = () => study.game().analysis;
  const finished = () => study.settle(() => analysis().status.text.startsWith('Finished.'));
  const ask = async (question) => {
    study.user.press(question);
    const answer = () => analysis().answers.find(({ text }) => text.startsWith(question)).text;
    await study.settle(() => !answer().includes('Thinking'));
    return answer().slice(question.length + 1);
  };
  study.user.press('Analyse');
  await finished();
  const firstMoves = () => analysis().lines.map(({ intent }) => intent.line[0]);
  return { ...study, analysis, finished, ask, firstMoves };
}

test('it shows the number of lines that was chosen, with mirror images counted once', async () => {
  const { user, analysis, finished, firstMoves, storage } = await analysed('h8');
  expect(analysis().status.text).toMatch(/^Finished\. Depth \d+ · \w+ nodes · \w+\/s$/);
  user.answer('Lines', '5 lines');
  await finished();
  const distances = firstMoves().map((move) =>
    [Math.abs(move.charCodeAt(0) - 104), Math.abs(move.slice(1) - 8)].sort().join(),
  );
  expect(new Set(distances).size).toBe(5);
  const again = await openStudy({}, { storage });
  expect(again.game().analysis.lines).toHaveLength(5);
});

test('an excluded move stays out until it is allowed again, and does not make the position lost', async () => {
  const { user, finished, firstMoves, game } = await analysed('h8h9i8i9j8g8k8');
  user.press('Exclude l8');
  await finished();
  expect([firstMoves().includes('l8'), game().statusLine]).toEqual([false, '']);
  user.press('Allow l8 again');
  expect(firstMoves()[0]).toBe('l8');
});

test('a line is previewed as numbered stones, and becomes part of the study only if kept', async () => {
  const { user, analysis, labels, stones, sgf } = await analysed(`${OPEN_THREE}a1`);
  const before = [stones(), await sgf()];
  const [{ verdict, label, intent }] = analysis().lines;
  user.press(label);
  expect([verdict, labels()]).toEqual([
    'wins in 2',
    intent.line.map((move, n) => `${n + 1}:${move}`),
  ]);
  user.press(label);
  expect([stones(), await sgf()]).toEqual(before);
  user.press(label);
  user.press('Keep this line');
  expect([stones(), (await sgf()).match(/;[BW]\[/g).length]).toEqual([before[0], 9]);
});

test('results stay with the position: after Back, after a reload, and by a mirrored path', async () => {
  const { user, engine, firstMoves, game, storage } = await analysed(`${OPEN_THREE}a1`);
  const wins = firstMoves().slice(0, 2);
  user.press('Back');
  const run = vi.spyOn(engine, 'run');
  user.press('Next');
  expect([firstMoves().slice(0, 2), run.mock.calls, game().statusLine]).toEqual([
    wins,
    [],
    'Black wins by force (proven)',
  ]);
  const again = await openStudy({}, { storage });
  again.user.press('Start');
  for (const point of ['f8', 'o1', 'g8', 'g9', 'h8']) again.tap(point);
  expect(again.game().analysis).toBeNull();
  again.tap('h9');
  expect(again.game().statusLine).toBe('Black wins by force (proven)');
  expect(
    again
      .game()
      .analysis.lines.slice(0, 2)
      .map(({ label }) => label.slice(0, 2))
      .sort(),
  ).toEqual(['e8', 'i8']);
});

test('a next move says what is proven of it', async () => {
  const { user, tap, game } = await analysed(`${OPEN_THREE}a1`);
  user.press('Back');
  tap('g8');
  user.press('Back');
  expect(game().variations.moves.map(({ label }) => label)).toEqual(['A a1 loses', 'B g8']);
});

test('the four questions are answered in words and on the board', async () => {
  const { ask, labels, game } = await analysed(OPEN_THREE);
  expect(await ask('Win by fours?')).toBe('None.');
  expect(await ask('Win by threats?')).toBe('None without a quiet move.');
  expect(await ask('What is the threat?')).toMatch(
    /^Proven: after a pass, Black wins by fours in 2, with [gk]8\.$/,
  );
  expect(
    game()
      .board.rows.flat()
      .find(({ caption }) => caption === '1').stone,
  ).toBe('black');
  expect(await ask('Which moves defend?')).toBe(
    'Proven to stop the win by fours: k8. After g8, it is stopped but another win follows. Every other move loses.',
  );
  expect(labels()).toEqual(['L:g8', '✓:k8']);
});

test('Go deeper has no limit, goes on behind another tab, and ends when the page is left', async () => {
  const { user, engine, analysis } = await analysed('h8a1');
  const cancel = vi.fn();
  const run = vi.spyOn(engine, 'run').mockReturnValue(cancel);
  user.press('Go deeper');
  expect(Object.keys(run.mock.calls[0][0].limits).sort()).toEqual(['exclude', 'lines']);
  user.page.setVisible(false);
  expect([analysis().status.button.label, cancel.mock.calls.length]).toEqual(['Stop', 0]);
  user.page.leave();
  expect(cancel).toHaveBeenCalled();
});
