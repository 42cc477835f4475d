import type { Colour } from '../../games/gomoku/board.ts';
import type { Decision, OpeningSetup, OpeningTask } from '../../games/gomoku/opening.ts';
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

/** Says what one player has decided. Several offers share a sentence. */
export function describeDecisions(
  who: string,
  decisions: readonly Decision[],
  texts: Texts['gomoku'],
): string[] {
  const { swapped, kept, took, offered } = texts.opening;
  const words = { swap: swapped, keep: kept, pick: kept, detour: took };
  const sentences = decisions.flatMap(({ kind, move }) =>
    kind === 'offer' ? [] : words[kind](who, describeAnswer(move, texts)),
  );
  const offers = decisions.flatMap(({ kind, move }) => (kind === 'offer' ? move : []));
  return offers.length > 0 ? [...sentences, offered(who, offers)] : sentences;
}

export function describeAnswer(move: string, texts: Texts['gomoku']): string {
  if (move === 'black' || move === 'white') return texts.colours[move];
  return move === 'twoMore' || move === 'tenOffers' ? texts.opening[move] : move;
}
