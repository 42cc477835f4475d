// Every point of every lesson is put to the lesson's judge, and to the rules or the engine.
import { describe, expect, test } from 'vitest';
import { isProvenLoss, movesToFive } from '../analysis/analyse.ts';
import { unwrap } from '../core/result.ts';
import { createEngine } from '../engine/index.ts';
import { Grid } from '../games/gomoku/orientation.ts';
import { kindOfWin } from './classify.ts';
import { LESSON_NAMES } from './course.ts';
import { judge, positionOf, rightMove } from './judge.ts';
import { LESSONS } from './lessons.ts';
import { isDefence, positionAfter } from './puzzle.ts';

const engine = createEngine({ now: () => 0 });
const search = (position, limits) => unwrap(engine.search(position, { nodes: 100_000, ...limits }));
const STEPS = LESSON_NAMES.flatMap((lesson) =>
  LESSONS[lesson].map((step, place) => ({ lesson, place, step })),
);

/** What the rules or the engine say of a verdict. */
function isBorneOut(step, { verdict, moves }) {
  const { kind, position } = step;
  const end = positionAfter(position, moves);
  if (kind === 'foul') return (end.ending?.by === 'foul') === (verdict === 'won');
  if (verdict === 'loses') return end.ending.by === 'five' && end.ending.winner !== position.toMove;
  if (verdict === 'won' && isDefence(kind)) return !search(end, { goal: 'vct' }).win;
  if (verdict === 'won') return end.ending.winner === position.toMove;
  if (verdict === 'winning')
    return isProvenLoss(search(positionAfter(position, moves.slice(0, 1))).score);
  if (verdict === 'gainsTime') return !isProvenLoss(search(end, { nodes: 5000 }).score);
  const { win, score } = search(end, { goal: kind === 'vct' ? 'vct' : 'vcf', nodes: 3000 });
  return !win || (kind === 'vct' && movesToFive(score) > 4) || verdict === 'noThreat';
}

describe.each(STEPS.filter(({ step }) => !step.asksColour))('$lesson $place', ({ step }) => {
  test('every verdict is borne out, and most moves are wrong', async () => {
    const legal = Grid.of(9).points.filter((point) => positionAfter(step.position, [point]));
    const turns = await Promise.all(legal.map((move) => judge(step, [], move)));
    expect(turns.filter((turn) => !isBorneOut(step, turn))).toEqual([]);
    const right = turns.filter(({ verdict }) => ['won', 'winning', 'gainsTime'].includes(verdict));
    expect(right.map(({ moves }) => moves[0])).toContain(step.solution[0]);
    expect(right.length).toBeLessThanOrEqual(5);
  });

  test('the hints lead to the end, by the lesson’s own kind of win', async () => {
    const turns = [];
    while (turns.at(-1)?.verdict !== 'won' && turns.length < 5)
      turns.push(await judge(step, turns, await rightMove(step, turns)));
    expect(turns.at(-1).verdict).toBe('won');
    if (step.kind === 'foul' || isDefence(step.kind)) return;
    expect(kindOfWin(step.position, positionOf(step, turns).moves)).toBe(step.kind);
  });
});

test.each(STEPS.filter(({ step }) => step.asksColour))(
  'in $lesson $place the colour that wins the line is proven to win',
  ({ step: { position, solution } }) => {
    const { win, score } = search(position);
    const { winner } = positionAfter(position, solution).ending;
    expect(winner === position.toMove ? win : isProvenLoss(score)).toBe(true);
  },
);

test('the first lessons start with under ten stones', () => {
  for (const lesson of LESSON_NAMES.slice(0, 3))
    expect(LESSONS[lesson][0].position.board.stones.filter(Boolean).length).toBeLessThan(10);
});

test.each(['en', 'zh'])('each step has its words in %s', async (language) => {
  const { course } = (await import(`../locales/${language}/learn.ts`)).default;
  for (const lesson of LESSON_NAMES)
    expect(course[lesson].steps).toHaveLength(LESSONS[lesson].length);
});
