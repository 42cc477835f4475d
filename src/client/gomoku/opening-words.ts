import type { Colour } from '../../games/gomoku/board.ts';
import type { OpeningSetup, OpeningTask } from '../../games/gomoku/opening.ts';
import type { Texts } from '../../locales/texts.ts';

/** Whether the task is answered with a button, and not with a point. */
export function isQuestion({ kind }: OpeningTask): boolean {
  return kind === 'colour' || kind === 'count';
}

/** The rule, and then the opening rule or else the size. */
export function describeSetup(
  { rule, size, opening }: OpeningSetup,
  texts: Texts['gomoku'],
): string {
  return `${texts.rules[rule]} · ${opening ? texts.opening.names[opening] : `${size}×${size}`}`;
}

export function describeTask(task: OpeningTask, toMove: Colour, texts: Texts['gomoku']): string {
  if (task.kind === 'stone') return texts.opening.stone(texts.colours[toMove], task.area);
  return task.kind === 'offer' ? texts.opening.offer(task) : texts.opening[task.kind];
}

export function describeAnswer(move: string, texts: Texts['gomoku']): string {
  if (move === 'black' || move === 'white') return texts.colours[move];
  return move === 'twoMore' || move === 'tenOffers' ? texts.opening[move] : move;
}
