import { at } from '../../core/list.ts';
import { type Colour, opponent } from '../../games/gomoku/board.ts';
import type { GomokuView } from '../../games/gomoku/game.ts';
import { formatPoint, PASS } from '../../games/gomoku/notation.ts';
import type { Foul } from '../../games/gomoku/renju.ts';
import { RULES } from '../../games/gomoku/rules.ts';
import type { Snapshot } from '../../match/match.ts';
import type { Language } from '../language.ts';
import type { Settings } from '../settings.ts';
import { type BoardModel, boardModel } from './board-model.ts';
import type { Computer } from './saved.ts';
import { GOMOKU_TEXTS, type GomokuTexts } from './texts.ts';

const ACTIONS = ['undo', 'redo', 'hint', 'pass', 'resign'] as const;
export type GomokuAction = (typeof ACTIONS)[number];

/** A point that is shown but not played: it awaits a second tap, is forbidden, or is a hint. */
export interface Aim {
  readonly point: string;
  readonly isHint: boolean;
}

/** A moment of a round, before it is put into words. */
interface Scene extends Snapshot<GomokuView> {
  readonly aim: Aim | null;
  readonly computer: Computer | undefined;
  readonly isComputersTurn: boolean;
  readonly isThinking: boolean;
}

export interface GomokuResult {
  readonly winner: Colour | null;
  readonly title: string;
  readonly detail: string;
}

/** Everything that a front end draws, in words and plain JSON. */
export interface GomokuScreen {
  readonly subtitle: string;
  readonly board: BoardModel;
  readonly toMove: Colour;
  readonly turn: string;
  /** What the last tap or move calls for: a second tap, or a rule explained. */
  readonly hint: string;
  /** The label of a button for `stop`, while the computer thinks. */
  readonly stop: string;
  /** For screen readers. */
  readonly announcement: string;
  readonly actions: readonly { name: GomokuAction; label: string; enabled: boolean }[];
  readonly result: GomokuResult | null;
}

export function gomokuScreen(scene: Scene, settings: Settings, language: Language): GomokuScreen {
  const texts = GOMOKU_TEXTS[language];
  const { view, aim, computer, isThinking } = scene;
  const result = resultOf(scene, texts);
  const turn = turnOf(scene, texts);
  const hint = aim ? explainAim(view, aim, texts) : explainLastMove(view, texts);
  const news = [lastMoveOf(view, texts), view.overlines.length > 0 && hint, result?.title ?? turn];
  const mayMove = !result && !scene.isComputersTurn;
  const enabled: Record<GomokuAction, boolean> = {
    undo: scene.canUndo,
    redo: scene.canRedo,
    hint: mayMove && !isThinking,
    pass: mayMove && view.canPass,
    resign: !result && view.moves.length > 0,
  };
  const size = `${view.board.size}×${view.board.size}`;
  return {
    subtitle: `${texts.rules[view.rule]} · ${computer ? at(texts.levels, computer.level - 1) : size}`,
    board: boardModel(view, aim?.point ?? null, settings, texts),
    toMove: view.toMove,
    turn,
    hint: isThinking ? texts.thinking : hint,
    stop: isThinking ? texts.stop : '',
    announcement: aim ? hint : news.filter(Boolean).join(' '),
    actions: ACTIONS.filter((name) => name !== 'pass' || RULES[view.rule].passAfter !== null).map(
      (name) => ({ name, label: texts[name], enabled: enabled[name] }),
    ),
    result,
  };
}

function turnOf({ view, computer, isComputersTurn }: Scene, texts: GomokuTexts): string {
  if (!computer) return texts.toMove(texts.colours[view.toMove]);
  return isComputersTurn ? texts.computersMove : texts.yourMove;
}

function explainAim(view: GomokuView, { point, isHint }: Aim, texts: GomokuTexts): string {
  if (isHint) return texts.suggestion(point === PASS ? texts.pass : point);
  const foul = view.forbidden.find((each) => formatPoint(each.point) === point);
  return foul ? explainFoul(foul, texts) : texts.confirm(point);
}

function explainLastMove(view: GomokuView, texts: GomokuTexts): string {
  if (view.overlines.length > 0) return texts.overline;
  return view.moves[view.moves.length - 1] === PASS ? lastMoveOf(view, texts) : '';
}

function explainFoul({ point, kind }: Foul, texts: GomokuTexts): string {
  return texts.forbidden(formatPoint(point), texts.fouls[kind]);
}

function lastMoveOf({ moves, toMove }: GomokuView, texts: GomokuTexts): string {
  const move = moves[moves.length - 1];
  const mover = texts.colours[opponent(toMove)];
  if (move === undefined) return '';
  return move === PASS ? texts.passed(mover) : texts.played(mover, move);
}

function resultOf({ view, resigned, computer }: Scene, texts: GomokuTexts): GomokuResult | null {
  const loser = resigned === null ? null : at(view.colours, resigned);
  const outcome = loser
    ? result(opponent(loser), texts.byResignation(texts.colours[loser]), texts)
    : endingOf(view, texts);
  if (!computer || !outcome?.winner) return outcome;
  const hasLost = outcome.winner === view.colours[computer.seat];
  return { ...outcome, title: hasLost ? texts.computerWins : texts.youWin };
}

/** The result as far as the board itself shows it. */
export function endingOf({ ending, moves }: GomokuView, texts: GomokuTexts): GomokuResult | null {
  switch (ending?.by) {
    case 'five':
      return result(ending.winner, texts.byFive(moves.length), texts);
    case 'foul':
      return result(ending.winner, explainFoul(ending.foul, texts), texts);
    case 'fullBoard':
      return result(null, texts.byFullBoard, texts);
    case 'passes':
      return result(null, texts.byPasses, texts);
    case undefined:
      return null;
  }
}

function result(winner: Colour | null, detail: string, texts: GomokuTexts): GomokuResult {
  return { winner, title: winner ? texts.wins(texts.colours[winner]) : texts.draw, detail };
}
