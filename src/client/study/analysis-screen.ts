import { chanceOf, movesToFive } from '../../analysis/analyse.ts';
import { type Answer, QUESTIONS, type Question } from '../../analysis/questions.ts';
import { isSame } from '../../core/json.ts';
import { range } from '../../core/list.ts';
import type { Line } from '../../engine/index.ts';
import { isProven } from '../../engine/scores.ts';
import { type Colour, opponent } from '../../games/gomoku/board.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeWin, percent } from '../../phrases/review.ts';
import { button } from '../shell/button.ts';
import { type Control, choice } from '../shell/form.ts';
import type { Button } from '../shell/page.ts';
import type { Field } from '../shell/sheet.ts';
import { MAX_LINES } from './choices.ts';
import type { StudyController, StudyIntent } from './controller.ts';
import type { Task } from './live-analysis.ts';

/** More moves than this are left to the marks on the board. */
const MAX_NAMED_MOVES = 12;

type StudyButton = Button<StudyIntent>;

/** A sentence about the engine's work, with the button that stops it or takes it further. */
interface Report {
  readonly text: string;
  readonly button: StudyButton | null;
}

/** The best lines and the four questions. What was found earlier shows even while Analyse is off. */
export interface AnalysisModel {
  readonly label: string;
  /** Each button previews its line. */
  readonly lines: readonly (StudyButton & {
    readonly verdict: string;
    readonly exclude: StudyButton | null;
  })[];
  /** How many rows to leave room for, so that nothing moves as lines arrive. */
  readonly rows: number;
  readonly status: Report | null;
  readonly lineCount: Field | null;
  /** Each lets an excluded move in again. */
  readonly excluded: readonly StudyButton[];
  readonly questions: readonly StudyButton[];
  readonly answers: readonly Report[];
}

export function analysisModel(controller: StudyController, texts: Texts): AnalysisModel | null {
  const { analysis, study, preview, answered } = controller;
  const { best, excluded, answers } = study.results;
  const { toMove, ending } = study.cursor.position;
  const words = texts.analysis;
  const isOn = analysis.isOn && !ending && analysis.task !== 'review';
  if (!isOn && !best && Object.keys(answers).length === 0) return null;
  const lines = (best?.lines.slice(0, analysis.lineCount) ?? []).map((each) => {
    const { move, line } = each;
    const pressed = isSame(line, preview?.line);
    const exclude = button(
      words.exclude(move),
      { type: 'toggleExcluded', move },
      { icon: 'close' },
    );
    return {
      ...button(line.join(' '), { type: 'preview', line }, { pressed }),
      verdict: describeLine(each, words),
      exclude: isOn ? exclude : null,
    };
  });
  const buttonFor = (task: Exclude<Task, 'review'>, isOpen: boolean): StudyButton | null => {
    if (analysis.task === task) return button(words.stop, { type: 'stop' }, { look: 'link' });
    const deeper = button(words.goDeeper, { type: 'goDeeper', task }, { look: 'link' });
    return isOn && isOpen ? deeper : null;
  };
  const reportOn = (question: Question): Report[] => {
    const answer = answers[question];
    const isAsking = analysis.task === question;
    const sentences = [
      answer && describeAnswer(question, answer, toMove, texts),
      isAsking && words.thinking,
    ];
    const text = [words.questions[question], ...sentences].filter(Boolean).join(' ');
    return answer || isAsking
      ? [{ text, button: buttonFor(question, answer?.verdict === 'unknown') }]
      : [];
  };
  const isSettled = best?.isFinished && best.lines.every(({ score }) => isProven(score));
  const state =
    analysis.task === 'lines'
      ? 'thinking'
      : best?.isFinished && !best.isStopped
        ? 'finished'
        : 'stopped';
  const effort = best && words.effort(best.depth, best.nodes, best.nodesPerSecond);
  const status = {
    text: `${words[state]} ${effort ?? ''}`.trim(),
    button: buttonFor('lines', !isSettled),
  };
  return {
    label: words.bestMoves,
    lines,
    rows: isOn ? analysis.lineCount : lines.length,
    status: isOn || best ? status : null,
    lineCount: isOn ? lineCountControl(controller, words).field : null,
    excluded: (isOn ? excluded : []).map((move) =>
      button(words.include(move), { type: 'toggleExcluded', move }, { look: 'link' }),
    ),
    questions: (isOn ? QUESTIONS : []).map((question) =>
      button(
        words.questions[question],
        { type: 'ask', question },
        { pressed: answered === question },
      ),
    ),
    answers: QUESTIONS.flatMap(reportOn),
  };
}

export function lineCountControl({ analysis }: StudyController, texts: Texts['analysis']): Control {
  return choice('list', {
    label: texts.lines,
    values: range(MAX_LINES).map((n) => n + 1),
    value: analysis.lineCount,
    nameOf: texts.lineCount,
    choose: (count) => analysis.chooseLineCount(count),
  });
}

function describeLine({ score }: Line, texts: Texts['analysis']): string {
  if (!isProven(score)) return `${percent(chanceOf(score))}%`;
  return texts[score > 0 ? 'winsIn' : 'losesIn'](movesToFive(score));
}

function describeAnswer(question: Question, answer: Answer, toMove: Colour, texts: Texts): string {
  const words = texts.analysis.answers;
  const { verdict, win, defences = [], losing = [], undecided = [], delays = [] } = answer;
  const isOwn = question === 'fours' || question === 'threats';
  if (!win) return verdict === 'none' ? words.none[question] : words.unknown;
  const winning = describeWin(isOwn ? toMove : opponent(toMove), win, texts);
  if (question !== 'defence') return words[isOwn ? 'win' : 'threat'](winning, win.line[0] ?? '');
  const named = (moves: readonly string[]): string =>
    moves.slice(0, MAX_NAMED_MOVES).join(', ') + (moves.length > MAX_NAMED_MOVES ? '…' : '');
  const sentences = [
    verdict === 'none' && words.noDefence,
    defences.length > 0 && words.defences(named(defences), texts.review.ways[win.by]),
    losing.length > 0 && words.losing(named(losing)),
    undecided.length > 0 && words.undecided(named(undecided)),
    delays.length > 0 && words.delays(named(delays)),
    verdict !== 'none' && words.othersLose,
  ];
  return sentences.filter(Boolean).join(texts.review.space);
}
