import type { GameRecord } from '../../formats/records/record.ts';
import { type Colour, opponent } from '../../games/gomoku/board.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeEnding } from '../../phrases/gomoku.ts';
import { describeAdvantage } from '../../phrases/review.ts';
import { type BoardScreen, describeLastMove, describeOpening } from '../board/board-screen.ts';
import type { App } from '../shell/app.ts';
import { button, link } from '../shell/button.ts';
import type { GameContent } from '../shell/game-page.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';
import { type AnalysisModel, analysisModel } from './analysis-screen.ts';
import { letterOf, listedContinuations, studyBoard } from './board.ts';
import type { StudyController, StudyIntent } from './controller.ts';
import type { Cursor } from './cursor.ts';
import { queryOf } from './link.ts';
import { type ReviewParts, reviewParts } from './review-screen.ts';

/** A line of a library can be far longer than any game. */
const MAX_LISTED_MOVES = 450;

interface MoveButton extends Button<StudyIntent> {
  readonly colour: Colour | null;
  readonly isCurrent: boolean;
  /** Whether the record has other moves in its place. */
  readonly isFork: boolean;
}

interface VariationButton extends Button<StudyIntent> {
  /** Whether the record has it only after another path to this position. */
  readonly isElsewhere: boolean;
}

export interface StudyBoard extends BoardScreen<StudyIntent | NavigateIntent>, ReviewParts {
  readonly line: { readonly label: string; readonly moves: readonly MoveButton[] };
  /** It lists the next moves only if there is a choice, or one comes from another path. */
  readonly variations: { readonly label: string; readonly moves: readonly VariationButton[] };
  readonly analysis: AnalysisModel | null;
  readonly comment: string;
  /** It is there while the study is being read from the device. */
  readonly loading: string | null;
}

export function studyContent(controller: StudyController, app: App): GameContent<StudyBoard> {
  const { texts } = app;
  const { cursor, input, study, state } = controller;
  const { record, node, position } = cursor;
  const view = gomoku.view(position);
  const ending = describeEnding(view, texts.gomoku);
  const turn = ending?.title ?? texts.gomoku.toMove(texts.gomoku.colours[position.toMove]);
  const statusLine =
    input.describe(view) ||
    describeState(controller, texts) ||
    ending?.detail ||
    (cursor.isAtEnd && describeResult(record, texts)) ||
    describePosition(controller, texts);
  const news = [describeLastMove(view, texts.gomoku), turn, statusLine];
  return {
    title: texts.study.title,
    subtitle: [
      texts.gomoku.rules[record.rule],
      titleOf(record, texts.study, study.fileName),
      record.info.date,
    ]
      .filter(Boolean)
      .join(' · '),
    announcement: input.aimed ? statusLine : news.filter(Boolean).join(' '),
    restartLabel: texts.study.emptyBoard,
    route: { page: 'study', query: queryOf(record, node) },
    game: {
      board: studyBoard(controller, app),
      toMove: ending?.winner ?? position.toMove,
      isOpen: state === 'ready' && !controller.preview,
      turn,
      statusLine,
      statusButton: statusButtonOf(controller, app),
      answers: [],
      tools: toolsOf(controller, texts.study),
      result: null,
      line: { label: texts.study.moves, moves: movesOf(cursor, texts.study) },
      variations: {
        label: texts.study.variations,
        moves: variationsOf(controller, texts.analysis),
      },
      comment: study.notes.comment,
      loading: state === 'loading' ? texts.study.loading : null,
      analysis: analysisModel(controller, texts),
      ...reviewParts(controller, texts),
    },
  };
}

export function titleOf({ info, size }: GameRecord, texts: Texts['study'], fileName = ''): string {
  const { title, black, white } = info;
  const players = black && white && texts.versus(black, white);
  return [title, players].filter(Boolean).join(' · ') || fileName || `${size}×${size}`;
}

function statusButtonOf({ study, preview }: StudyController, app: App): StudyBoard['statusButton'] {
  const { keepLine, backToGame } = app.texts.study;
  if (preview || study.cursor.shownLine)
    return button(keepLine, { type: 'keepLine' }, { look: 'link' });
  const game = study.source && app.collection.get(study.source.id);
  if (!game || game.isOver || game.deletedAt !== null) return null;
  return link(backToGame, { page: 'gomoku', query: { item: game.id } }, { look: 'link' });
}

function describeState({ state, preview, study }: StudyController, texts: Texts): string {
  if (state !== 'ready') return texts.study[state];
  if (preview) return texts.study.previewed;
  if (!study.cursor.shownLine) return '';
  return study.notes.occurrences.length > 1 ? texts.study.byAnotherPath : texts.study.onlyShown;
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

/** Says who is ahead if that is proven or reviewed by any path, and otherwise names the opening. */
function describePosition({ study }: StudyController, texts: Texts): string {
  const { cursor, reviewed, notes, results } = study;
  const { toMove } = cursor.position;
  const winner = results.proven && (results.proven === 'win' ? toMove : opponent(toMove));
  if (winner) return texts.review.provenWin(texts.gomoku.colours[winner]);
  const here = notes.occurrences.map(({ node }) => node);
  const place = reviewed?.nodes.findIndex((node) => here.includes(node));
  const advantage = reviewed && [reviewed.review.start, ...reviewed.review.moves][place ?? -1];
  return advantage
    ? describeAdvantage(advantage, texts)
    : describeOpening(cursor.position, texts.gomoku);
}

function toolsOf(
  { cursor, analysis, preview, study }: StudyController,
  texts: Texts['study'],
): Button<StudyIntent>[] {
  const steps = (['first', 'back', 'next', 'last'] as const).map((step) => {
    const goesOn =
      step === 'next' && cursor.node.move !== null && study.notes.continuations.length > 0;
    const enabled =
      preview !== null || goesOn || (cursor.nodeAfter(step) ?? cursor.node) !== cursor.node;
    return button(texts.steps[step], { type: 'step', step }, { icon: step, enabled });
  });
  const pressed = analysis.isOn;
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

function variationsOf(controller: StudyController, texts: Texts['analysis']): VariationButton[] {
  const { labels } = controller.study.notes;
  return listedContinuations(controller).map((continuation, place) => {
    // On the board, a label takes the letter's place.
    const letter = labels.get(continuation.point ?? '') ?? letterOf(place);
    const proven = controller.study.proofOf(continuation);
    const words = [letter, continuation.point ?? '…', proven && texts.outcomes[proven]];
    return {
      ...button(words.filter(Boolean).join(' '), { type: 'goToVariation', place }),
      isElsewhere: !continuation.own,
    };
  });
}
