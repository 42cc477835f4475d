import { chanceOf, isProvenLoss } from '../../analysis/analyse.ts';
import { afterPass } from '../../analysis/questions.ts';
import type { Line } from '../../engine/index.ts';
import { isProven } from '../../engine/scores.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import { type Position, play } from '../../games/gomoku/position.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeFindings, percent } from '../../phrases/review.ts';
import { type BoardModel, boardModel, type PointModel } from '../board/board-model.ts';
import { withLabels } from '../board/labels.ts';
import type { App } from '../shell/app.ts';
import type { Preview, StudyController } from './controller.ts';
import type { Continuation } from './position-notes.ts';

/** What is written on a point, and the shape around it. */
type Caption = readonly [point: string, text: string, mark: PointModel['mark']];

/** The board with its labels, next moves and the engine's findings, or with a previewed line. */
export function studyBoard(controller: StudyController, { settings, texts }: App): BoardModel {
  const { preview, cursor, input } = controller;
  const position = preview ? endOf(preview, cursor.position) : cursor.position;
  // A later caption takes the place of an earlier one.
  const captions = preview ? numbersOf(preview) : captionsOf(controller, texts.analysis);
  const labels = new Map(captions.map(([point, text]) => [point, text]));
  const marks = new Map(captions.map(([point, , mark]) => [point, mark]));
  const view = {
    ...gomoku.view(position),
    ...(preview && { forbidden: [], moves: [], ending: null }),
  };
  const shown = { coordinates: true, moveNumbers: settings.moveNumbers && !preview };
  const board = withLabels(boardModel(view, { aimed: input.aimed }, shown, texts.gomoku), labels);
  const blamed = blamedStones(controller, texts);
  const marked = (point: PointModel): PointModel => ({
    ...point,
    mark: point.mark ?? (point.stone && !preview ? null : (marks.get(point.name) ?? null)),
    lit: point.lit || (point.stone !== null && blamed.includes(point.name)),
  });
  return { ...board, rows: board.rows.map((row) => row.map(marked)) };
}

/** A position with one way on of its own needs no letters. */
export function listedContinuations({ study }: StudyController): readonly Continuation[] {
  const { continuations } = study.notes;
  return continuations.length === 1 && continuations[0]?.own ? [] : continuations;
}

export function letterOf(place: number): string {
  return place < 26 ? String.fromCharCode(65 + place) : '·';
}

function endOf({ line, played }: Preview, start: Position): Position {
  return line.slice(played).reduce((position, move) => {
    const next = move === PASS ? undefined : play(position, move);
    return next?.ok ? next.value : afterPass(position);
  }, start);
}

function numbersOf({ line }: Preview): Caption[] {
  return line
    .filter((move) => move !== PASS)
    .map((move, place) => [move, `${place + 1}`, 'preview']);
}

function captionsOf(controller: StudyController, texts: Texts['analysis']): Caption[] {
  const { study, analysis, answered } = controller;
  const { best, excluded, answers } = study.results;
  const marking = (points: readonly string[] | undefined, text: string, mark: PointModel['mark']) =>
    (points ?? []).map((point): Caption => [point, text, mark]);
  if (answered === 'defence' && answers.defence?.win) {
    const { defences, losing, undecided } = answers.defence;
    return [
      ...marking(defences, '✓', 'engine'),
      ...marking(losing, texts.marks.loss, 'losing'),
      ...marking(undecided, '?', 'elsewhere'),
    ];
  }
  const lines = analysis.isOn ? (best?.lines.slice(0, analysis.lineCount) ?? []) : [];
  return [
    ...listedContinuations(controller).map(
      ({ point, own }, place): Caption => [point ?? '', letterOf(place), own ? null : 'elsewhere'],
    ),
    ...Array.from(study.notes.labels, ([point, text]): Caption => [point, text, 'label']),
    ...lines.map(
      (line): Caption => [
        line.move,
        captionOf(line, texts),
        isProvenLoss(line.score) ? 'losing' : 'engine',
      ],
    ),
    ...marking(analysis.isOn ? excluded : [], '⊘', 'label'),
  ];
}

function captionOf({ score }: Line, texts: Texts['analysis']): string {
  return isProven(score) ? texts.marks[score > 0 ? 'win' : 'loss'] : `${percent(chanceOf(score))}%`;
}

/** The stones that a review's words are about, at the move in question and in its line. */
function blamedStones({ study, preview }: StudyController, texts: Texts): readonly string[] {
  const { reviewed, cursor } = study;
  const number = reviewed?.nodes.indexOf(cursor.node) ?? -1;
  const finding = (reviewed ? describeFindings(reviewed.review, texts) : []).find((each) =>
    preview ? `${each.line}` === `${preview.line}` : each.number === number,
  );
  return finding?.stones ?? [];
}
