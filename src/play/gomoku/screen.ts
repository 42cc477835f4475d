import { at } from '../../core/list.ts';
import { opponent } from '../../games/gomoku/board.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import type { OpeningView } from '../../games/gomoku/opening.ts';
import type { OpeningName } from '../../games/gomoku/opening-rules.ts';
import { RULES } from '../../games/gomoku/rules.ts';
import type { Snapshot } from '../../match/match.ts';
import type { Language } from '../language.ts';
import type { Settings } from '../settings.ts';
import { boardModel } from './board-model.ts';
import {
  type Action,
  type BoardScreen,
  endingOf,
  explainAim,
  type GomokuResult,
  lastMoveOf,
  result,
} from './board-screen.ts';
import { OPENING_TEXTS } from './opening-texts.ts';
import { describeAnswer, describeDuty, describeOpening, isQuestion } from './opening-words.ts';
import type { Computer } from './saved.ts';
import { GOMOKU_TEXTS, type GomokuTexts } from './texts.ts';

export type GomokuAction = 'undo' | 'redo' | 'hint' | 'pass' | 'resign';

export interface GomokuScreen extends BoardScreen<GomokuAction> {
  /** The label of a button for `stop`, while the computer thinks. */
  readonly stop: string;
  /** Buttons for `answer`, while an opening rule asks a question. */
  readonly answers: readonly { move: string; label: string }[];
  readonly result: GomokuResult | null;
}

/** A point that is shown but not played: it awaits a second tap, is refused, or is a hint. */
export interface Aim {
  readonly point: string;
  readonly isHint: boolean;
}

/** A moment of a round, before it is put into words. */
interface Scene extends Snapshot<OpeningView> {
  readonly aim: Aim | null;
  readonly opening: OpeningName | undefined;
  readonly computer: Computer | undefined;
  readonly isComputersTurn: boolean;
  readonly isThinking: boolean;
}

export function gomokuScreen(scene: Scene, settings: Settings, language: Language): GomokuScreen {
  const texts = GOMOKU_TEXTS[language];
  const { view, aim, isThinking, isComputersTurn } = scene;
  const result = resultOf(scene, language);
  const turn = turnOf(scene, language);
  const hint = hintOf(scene, language);
  const news = [
    lastMoveOf(view, texts),
    result?.title ?? turn,
    hint !== lastMoveOf(view, texts) && hint,
  ];
  const duty = result || isComputersTurn ? null : view.duty;
  const isRefused = aim && view.duty && !view.duty.moves.includes(aim.point);
  const marks = {
    aimed: aim && !isRefused ? aim.point : null,
    offers: view.duty?.offers,
    area: duty?.area,
  };
  return {
    subtitle: subtitleOf(scene, language),
    board: boardModel(view, marks, settings, texts),
    toMove: view.toMove,
    turn,
    hint: isThinking ? texts.thinking : hint,
    stop: isThinking ? texts.stop : '',
    answers:
      duty && isQuestion(duty)
        ? duty.moves.map((move) => ({ move, label: describeAnswer(move, language) }))
        : [],
    announcement: aim ? hint : news.filter(Boolean).join(' '),
    actions: actionsOf(scene, texts),
    result,
  };
}

function subtitleOf({ view, opening, computer }: Scene, language: Language): string {
  const texts = GOMOKU_TEXTS[language];
  const { size } = view.board;
  const details = [
    opening && OPENING_TEXTS[language].names[opening],
    computer && at(texts.levels, computer.level - 1),
  ].filter(Boolean);
  return [texts.rules[view.rule], ...(details.length > 0 ? details : [`${size}×${size}`])].join(
    ' · ',
  );
}

function actionsOf(scene: Scene, texts: GomokuTexts): Action<GomokuAction>[] {
  const { view, status, isComputersTurn } = scene;
  const action = (name: GomokuAction, enabled: boolean): Action<GomokuAction> => ({
    name,
    label: texts[name],
    enabled,
  });
  const history = [action('undo', scene.canUndo), action('redo', scene.canRedo)];
  if (status.kind === 'over') return history;
  const isAsked = view.duty !== null && isQuestion(view.duty);
  return [
    ...history,
    action('hint', !isComputersTurn && !scene.isThinking && !isAsked),
    ...(RULES[view.rule].passAfter === null
      ? []
      : [action('pass', !isComputersTurn && view.canPass)]),
    action('resign', view.moves.length > 0),
  ];
}

/** After a swap, a colour no longer says whose turn it is. */
function turnOf(
  { view, status, opening, computer, isComputersTurn }: Scene,
  language: Language,
): string {
  const texts = GOMOKU_TEXTS[language];
  const { player, holding } = OPENING_TEXTS[language];
  const { duty, toMove } = view;
  if (isComputersTurn) return texts.computersMove;
  if (!opening || status.kind === 'over')
    return computer ? texts.yourMove : texts.toMove(texts.colours[toMove]);
  const who = computer ? texts.you : player(status.seat);
  if (duty && isQuestion(duty)) return holding(who, describeDuty(duty, view, language));
  return holding(who, duty ? texts.decides : texts.toMove(texts.colours[toMove]));
}

function hintOf({ view, aim, isComputersTurn }: Scene, language: Language): string {
  const texts = GOMOKU_TEXTS[language];
  const { duty } = view;
  if (aim?.isHint) return texts.suggestion(aim.point === PASS ? texts.pass : aim.point);
  if (aim && (!duty || duty.moves.includes(aim.point))) return explainAim(view, aim.point, texts);
  if (aim && duty?.kind === 'offer') return OPENING_TEXTS[language].symmetric(aim.point);
  if (view.overlines.length > 0) return texts.overline;
  if (view.moves[view.moves.length - 1] === PASS) return lastMoveOf(view, texts);
  const task = duty && !isQuestion(duty) && !isComputersTurn && describeDuty(duty, view, language);
  return [task, describeOpening(view, language)].filter(Boolean).join(' ');
}

function resultOf(
  { view, resigned, computer, opening }: Scene,
  language: Language,
): GomokuResult | null {
  const texts = GOMOKU_TEXTS[language];
  const loser = resigned === null ? null : at(view.colours, resigned);
  const outcome = loser
    ? result(opponent(loser), texts.byResignation(texts.colours[loser]), texts)
    : endingOf(view, texts);
  if (!outcome?.winner) return outcome;
  const seat = view.colours.indexOf(outcome.winner);
  if (computer)
    return { ...outcome, title: seat === computer.seat ? texts.computerWins : texts.youWin };
  return opening
    ? { ...outcome, title: texts.wins(OPENING_TEXTS[language].player(seat)) }
    : outcome;
}
