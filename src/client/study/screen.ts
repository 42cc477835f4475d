import type { GameRecord } from '../../formats/records/record.ts';
import { type Colour, opponent } from '../../games/gomoku/board.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeEnding } from '../../phrases/gomoku.ts';
import { describeAdvantage } from '../../phrases/review.ts';
import { boardModel } from '../board/board-model.ts';
import { type BoardScreen, describeLastMove, describeOpening } from '../board/board-screen.ts';
import type { App } from '../shell/app.ts';
import { button, link } from '../shell/button.ts';
import type { GameContent } from '../shell/game-page.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';
import { type AnalysisModel, analysisModel, captionOf } from './analysis-screen.ts';
import type { StudyController, StudyIntent } from './controller.ts';
import type { Cursor } from './cursor.ts';
import { queryOf } from './link.ts';

/** A line of a library can be far longer than any game. */
const MAX_LISTED_MOVES = 450;
/** No position has more different moves than this, but a file may repeat them. */
const MAX_LISTED_VARIATIONS = 400;

interface MoveButton extends Button<StudyIntent> {
  readonly colour: Colour | null;
  readonly isCurrent: boolean;
  /** Whether the record has other moves in its place. */
  readonly isFork: boolean;
}

export interface StudyBoard extends BoardScreen<StudyIntent | NavigateIntent>, AnalysisModel {
  readonly line: { readonly label: string; readonly moves: readonly MoveButton[] };
  /** It lists the next moves only if there are several. */
  readonly variations: { readonly label: string; readonly moves: readonly Button<StudyIntent>[] };
  readonly comment: string;
  /** It is there while the study is being read from the device. */
  readonly loading: string | null;
}

export function studyContent(controller: StudyController, app: App): GameContent<StudyBoard> {
  const { texts } = app;
  const { cursor, analysis, input, study, state } = controller;
  const { record, node, position } = cursor;
  const view = gomoku.view(position);
  const next = node.children.length > 1 ? node.children.slice(0, MAX_LISTED_VARIATIONS) : [];
  const labels = new Map([
    ...next.map(({ move }, place) => [move?.point ?? '', letterOf(place)] as const),
    ...node.labels.map(({ point, text }) => [point, text] as const),
    ...analysis.candidates.map((each) => [each.move, captionOf(each, texts.study)] as const),
  ]);
  const variations = next.map(({ move }, place) =>
    button(`${letterOf(place)} ${move?.point ?? '…'}`, { type: 'goToVariation', place }),
  );
  const ending = describeEnding(view, texts.gomoku);
  const turn = ending?.title ?? texts.gomoku.toMove(texts.gomoku.colours[position.toMove]);
  const statusLine =
    input.describe(view) ||
    describeState(controller, texts) ||
    ending?.detail ||
    (cursor.isAtEnd && describeResult(record, texts)) ||
    describePosition(controller, texts);
  // Findings and the engine's lines name points.
  const namesPoints = analysis.isLive || analysis.progress !== null || study.reviewed !== null;
  const marks = { ...app.settings, coordinates: app.settings.coordinates || namesPoints };
  const news = [describeLastMove(view, texts.gomoku), turn, statusLine];
  return {
    title: texts.study.title,
    subtitle: [texts.gomoku.rules[record.rule], titleOf(record, texts.study), record.info.date]
      .filter(Boolean)
      .join(' · '),
    announcement: input.aimed ? statusLine : news.filter(Boolean).join(' '),
    restartLabel: texts.study.emptyBoard,
    route: { page: 'study', query: queryOf(position) ?? {} },
    game: {
      board: boardModel(view, { aimed: input.aimed, labels }, marks, texts.gomoku),
      toMove: ending?.winner ?? position.toMove,
      isOpen: state === 'ready',
      turn,
      statusLine,
      statusButton: statusButtonOf(controller, app),
      answers: [],
      tools: toolsOf(controller, texts.study),
      result: null,
      line: { label: texts.study.moves, moves: movesOf(cursor, texts.study) },
      variations: { label: texts.study.variations, moves: variations },
      comment: node.comment,
      loading: state === 'loading' ? texts.study.loading : null,
      ...analysisModel(controller, texts),
    },
  };
}

export function titleOf({ info, size }: GameRecord, texts: Texts['study']): string {
  const { title, black, white } = info;
  const players = black && white && texts.versus(black, white);
  return [title, players].filter(Boolean).join(' · ') || `${size}×${size}`;
}

function statusButtonOf({ study }: StudyController, app: App): StudyBoard['statusButton'] {
  const { keepLine, backToGame } = app.texts.study;
  if (study.cursor.shownLine) return button(keepLine, { type: 'keepLine' }, { look: 'link' });
  const game = study.source && app.collection.get(study.source.id);
  if (!game || game.isOver || game.deletedAt !== null) return null;
  return link(backToGame, { page: 'gomoku', query: { item: game.id } }, { look: 'link' });
}

function describeState({ state, cursor }: StudyController, { study }: Texts): string {
  if (state !== 'ready') return study[state];
  return cursor.shownLine ? study.onlyShown : '';
}

/** Gives the result that the record states, for a game that the stones did not end. */
function describeResult({ result, info }: GameRecord, { gomoku, study }: Texts): string {
  if (!result) return '';
  if (result === 'draw') return study.result(gomoku.draw, '');
  const { colours, terminations } = gomoku;
  const loser = colours[opponent(result)];
  const cause = /\+\s*([rt])/i.exec(info.result ?? '')?.[1]?.toLowerCase();
  const detail = cause ? terminations[cause === 'r' ? 'resign' : 'timeout'](loser) : '';
  return study.result(gomoku.wins(colours[result]), detail);
}

/** Says who is ahead if the position has been reviewed, and otherwise names the opening. */
function describePosition({ study: { cursor, reviewed } }: StudyController, texts: Texts): string {
  const advantage =
    reviewed &&
    [reviewed.review.start, ...reviewed.review.moves][reviewed.nodes.indexOf(cursor.node)];
  return advantage
    ? describeAdvantage(advantage, texts)
    : describeOpening(cursor.position, texts.gomoku);
}

function toolsOf(
  { cursor, analysis }: StudyController,
  texts: Texts['study'],
): Button<StudyIntent>[] {
  const steps = (['first', 'back', 'next', 'last'] as const).map((step) => {
    const enabled = (cursor.nodeAfter(step) ?? cursor.node) !== cursor.node;
    return button(texts.steps[step], { type: 'step', step }, { icon: step, enabled });
  });
  const pressed = analysis.isLive;
  return [
    ...steps,
    button(texts.analyse, { type: 'toggleAnalysis' }, { icon: 'analyse', pressed }),
  ];
}

function movesOf(cursor: Cursor, texts: Texts['study']): MoveButton[] {
  let number = 0;
  return cursor.line.slice(0, MAX_LISTED_MOVES).map((node, place) => {
    const { move, parent } = node;
    const label = move ? `${++number} ${move.point}` : parent ? '…' : texts.start;
    return {
      ...button(label, { type: 'goToMove', place }),
      colour: move?.colour ?? null,
      isCurrent: node === cursor.node,
      isFork: (parent?.children.length ?? 0) > 1,
    };
  });
}

function letterOf(place: number): string {
  return place < 26 ? String.fromCharCode(65 + place) : '·';
}
