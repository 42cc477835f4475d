import { namedOpening } from '../../games/gomoku/named-openings.ts';
import type { OpeningTask, OpeningView } from '../../games/gomoku/opening.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Language } from '../../locales/languages.ts';
import { OPENING_TEXTS } from './opening-texts.ts';
import { GOMOKU_TEXTS } from './texts.ts';

/** The name has had its day by then. */
const LAST_NAMED_MOVE = 6;

/** Whether the answer is a button, and no point. */
export function isQuestion({ kind }: OpeningTask): boolean {
  return kind === 'colour' || kind === 'count';
}

export function describeTask(
  task: OpeningTask,
  { toMove }: OpeningView,
  language: Language,
): string {
  const texts = OPENING_TEXTS[language];
  if (task.kind === 'stone') return texts.stone(GOMOKU_TEXTS[language].colours[toMove], task.area);
  return task.kind === 'offer' ? texts.offer(task) : texts[task.kind];
}

export function describeAnswer(move: string, language: Language): string {
  if (move === 'black' || move === 'white') return GOMOKU_TEXTS[language].colours[move];
  return move === 'twoMore' || move === 'tenOffers' ? OPENING_TEXTS[language][move] : move;
}

export function describeOpening(position: Position, language: Language): string {
  const named = position.moves.length <= LAST_NAMED_MOVE && namedOpening(position);
  return named ? OPENING_TEXTS[language].named(named) : '';
}
