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
import { GOMOKU_TEXTS, type GomokuTexts } from './texts.ts';

export type GomokuAction = 'undo' | 'redo' | 'pass' | 'resign';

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
  /** For screen readers. */
  readonly announcement: string;
  readonly actions: readonly { name: GomokuAction; label: string; enabled: boolean }[];
  readonly result: GomokuResult | null;
}

export function gomokuScreen(
  snapshot: Snapshot<GomokuView>,
  aimed: string | null,
  settings: Settings,
  language: Language,
): GomokuScreen {
  const texts = GOMOKU_TEXTS[language];
  const { view } = snapshot;
  const result = resultOf(snapshot, texts);
  const turn = texts.toMove(texts.colours[view.toMove]);
  const hint = aimed ? explainAim(view, aimed, texts) : explainLastMove(view, texts);
  const news = [lastMoveOf(view, texts), view.overlines.length > 0 && hint, result?.title ?? turn];
  const enabled: Record<GomokuAction, boolean> = {
    undo: snapshot.canUndo,
    redo: snapshot.canRedo,
    pass: !result && view.canPass,
    resign: !result && view.moves.length > 0,
  };
  const actions: GomokuAction[] = ['undo', 'redo', 'pass', 'resign'];
  return {
    subtitle: `${texts.rules[view.rule]} · ${view.board.size}×${view.board.size}`,
    board: boardModel(view, aimed, settings, texts),
    toMove: view.toMove,
    turn,
    hint,
    announcement: aimed ? hint : news.filter(Boolean).join(' '),
    actions: actions
      .filter((name) => name !== 'pass' || RULES[view.rule].passAfter !== null)
      .map((name) => ({ name, label: texts[name], enabled: enabled[name] })),
    result,
  };
}

function explainAim(view: GomokuView, aimed: string, texts: GomokuTexts): string {
  const foul = view.forbidden.find(({ point }) => formatPoint(point) === aimed);
  return foul ? explainFoul(foul, texts) : texts.confirm(aimed);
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

function resultOf(
  { view, resigned }: Snapshot<GomokuView>,
  texts: GomokuTexts,
): GomokuResult | null {
  if (resigned === null) return endingOf(view, texts);
  const loser = at(view.colours, resigned);
  return result(opponent(loser), texts.byResignation(texts.colours[loser]), texts);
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
