import type { Seat } from '../../core/game.ts';
import { at } from '../../core/list.ts';
import { opponent } from '../../games/gomoku/board.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import type { OpeningView } from '../../games/gomoku/opening.ts';
import type { OpeningName } from '../../games/gomoku/opening-rules.ts';
import { RULES } from '../../games/gomoku/rules.ts';
import type { Language } from '../../locales/languages.ts';
import type { Snapshot, Termination } from '../../match/match.ts';
import { boardModel } from '../board/board-model.ts';
import {
  type Action,
  type BoardScreen,
  endingOf,
  explainAim,
  type GomokuResult,
  lastMoveOf,
  result,
} from '../board/board-screen.ts';
import type { Aim } from '../board/stone-input.ts';
import type { Settings } from '../shell/settings.ts';
import { OPENING_TEXTS } from './opening-texts.ts';
import { describeAnswer, describeOpening, describeTask, isQuestion } from './opening-words.ts';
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

/** A moment of a round, before it is put into words. */
interface Scene extends Snapshot<OpeningView> {
  readonly aim: Aim | null;
  readonly opening: OpeningName | undefined;
  readonly computer?: Computer;
  /** The seat of the only person at this screen, if there is just one. */
  readonly person?: Seat;
  /** Where the players have names, each seat's. */
  readonly names?: readonly string[];
  /** Whether the turn is not for anyone at this screen to take. */
  readonly isWaiting: boolean;
  readonly isThinking?: boolean;
}

export function gomokuScreen(scene: Scene, settings: Settings, language: Language): GomokuScreen {
  const texts = GOMOKU_TEXTS[language];
  const { view, aim, isThinking, isWaiting } = scene;
  const result = resultOf(scene, language);
  const turn = turnOf(scene, language);
  const hint = hintOf(scene, language);
  const news = [
    lastMoveOf(view, texts),
    result?.title ?? turn,
    hint !== lastMoveOf(view, texts) && hint,
  ];
  const task = result || isWaiting ? null : view.task;
  const isRefused = aim && view.task && !view.task.moves.includes(aim.point);
  const marks = {
    aimed: aim && !isRefused ? aim.point : null,
    offers: view.task?.offers,
    area: task?.area,
  };
  return {
    subtitle: subtitleOf(scene, language),
    board: boardModel(view, marks, settings, texts),
    toMove: view.toMove,
    turn,
    hint: isThinking ? texts.thinking : hint,
    stop: isThinking ? texts.stop : '',
    answers:
      task && isQuestion(task)
        ? task.moves.map((move) => ({ move, label: describeAnswer(move, language) }))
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
  const { view, status, isWaiting } = scene;
  const action = (name: GomokuAction, enabled: boolean): Action<GomokuAction> => ({
    name,
    label: texts[name],
    enabled,
  });
  const history = [action('undo', scene.canUndo), action('redo', scene.canRedo)];
  if (status.kind === 'over') return history;
  const isAsked = view.task !== null && isQuestion(view.task);
  return [
    ...history,
    action('hint', !isWaiting && !scene.isThinking && !isAsked),
    ...(RULES[view.rule].passAfter === null ? [] : [action('pass', !isWaiting && view.canPass)]),
    action('resign', view.moves.length > 0),
  ];
}

/** After a swap, a colour no longer says whose turn it is. */
function turnOf(scene: Scene, language: Language): string {
  const { view, status, opening, person, names, isWaiting } = scene;
  const texts = GOMOKU_TEXTS[language];
  const { player, holding } = OPENING_TEXTS[language];
  const { task, toMove } = view;
  if (status.kind === 'over') return '';
  if (isWaiting) return names ? texts.toMove(at(names, status.seat)) : texts.computersMove;
  const isAlone = person !== undefined;
  if (!opening) return isAlone ? texts.yourMove : texts.toMove(texts.colours[toMove]);
  const who = isAlone ? texts.you : player(status.seat);
  if (task && isQuestion(task)) return holding(who, describeTask(task, view, language));
  return holding(who, task ? texts.decides : texts.toMove(texts.colours[toMove]));
}

function hintOf({ view, aim, isWaiting }: Scene, language: Language): string {
  const texts = GOMOKU_TEXTS[language];
  const { task } = view;
  if (aim?.isHint) return texts.suggestion(aim.point === PASS ? texts.pass : aim.point);
  if (aim && (!task || task.moves.includes(aim.point))) return explainAim(view, aim.point, texts);
  if (aim && task?.kind === 'offer') return OPENING_TEXTS[language].symmetric(aim.point);
  if (view.overlines.length > 0) return texts.overline;
  if (view.moves[view.moves.length - 1] === PASS) return lastMoveOf(view, texts);
  const todo = task && !isQuestion(task) && !isWaiting && describeTask(task, view, language);
  return [todo, describeOpening(view, language)].filter(Boolean).join(' ');
}

function resultOf(scene: Scene, language: Language): GomokuResult | null {
  const { view, stop, person, names, opening } = scene;
  const texts = GOMOKU_TEXTS[language];
  const outcome = stop ? stoppedBy(stop, view, texts) : endingOf(view, texts);
  if (!outcome?.winner) return outcome;
  const seat = view.colours.indexOf(outcome.winner);
  if (person !== undefined)
    return { ...outcome, title: seat === person ? texts.youWin : texts.youLose };
  const name = names?.[seat] ?? (opening && OPENING_TEXTS[language].player(seat));
  return name ? { ...outcome, title: texts.wins(name) } : outcome;
}

function stoppedBy(
  { kind, seat }: Termination,
  view: OpeningView,
  texts: GomokuTexts,
): GomokuResult {
  const colour = at(view.colours, seat);
  const winner = kind === 'draw' ? null : opponent(colour);
  return result(winner, texts.stops[kind](texts.colours[colour]), texts);
}
