import type { RecordNode } from '../../formats/records/tree.ts';
import { opponent } from '../../games/gomoku/board.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeFindings, percent } from '../../phrases/review.ts';
import { hasMistakes } from '../../puzzles/mistakes.ts';
import { button, link } from '../shell/button.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';
import type { StudyController, StudyIntent } from './controller.ts';
import { movesQueryOf } from './link.ts';
import type { ReviewedLine } from './reviewed-line.ts';
import type { Source } from './saved.ts';

/** Black's chance at the start, or after one move. */
interface ChartBar {
  readonly percent: number;
  readonly isProven: boolean;
  readonly isFlagged: boolean;
  readonly isCurrent: boolean;
  readonly intent: StudyIntent;
}

export interface ReviewModel {
  readonly chartLabel: string;
  readonly bars: readonly ChartBar[];
  readonly findings: readonly {
    readonly text: string;
    readonly buttons: readonly Button<StudyIntent | NavigateIntent>[];
  }[];
}

/** The parts of the study's screen that start a review, and show it. */
export interface ReviewParts {
  readonly startReview: Button<StudyIntent> | null;
  readonly reviewing: {
    readonly label: string;
    readonly percent: number;
    readonly cancel: Button<StudyIntent>;
  } | null;
  readonly review: ReviewModel | null;
}

export function reviewParts(controller: StudyController, texts: Texts): ReviewParts {
  const { task, progress } = controller.analysis;
  const { cursor, reviewed, source } = controller.study;
  const { study } = texts;
  const canReview =
    task !== 'review' &&
    !cursor.shownLine &&
    cursor.line.some((node) => node.move && !reviewed?.nodes.includes(node));
  const cancel = button(study.cancel, { type: 'stop' }, { look: 'link' });
  return {
    startReview: canReview ? button(study.review, { type: 'review' }, { icon: 'review' }) : null,
    reviewing:
      task === 'review' ? { label: study.reviewing, percent: percent(progress), cancel } : null,
    review: reviewed && reviewModel(reviewed, cursor.node, source, texts),
  };
}

function reviewModel(
  { review, nodes, positions }: ReviewedLine,
  current: RecordNode,
  source: Source | undefined,
  texts: Texts,
): ReviewModel {
  const findings = describeFindings(review, texts);
  const { keptAsPuzzles, practise } = texts.study;
  const toPuzzles = link(practise, { page: 'puzzles', query: { mistakes: '1' } }, { look: 'link' });
  const practice = hasMistakes(review, source?.side ?? null)
    ? [{ text: keptAsPuzzles, buttons: [toPuzzles] }]
    : [];
  return {
    chartLabel: texts.study.chart,
    bars: [review.start, ...review.moves].map(({ blackChance, proven }, number) => ({
      percent: percent(blackChance),
      isProven: proven !== null,
      isFlagged: findings.some((finding) => finding.number === number),
      isCurrent: nodes[number] === current,
      intent: { type: 'showMove', number },
    })),
    findings: [
      ...findings.map(({ text, number, line }) => {
        if (number === null) return { text, buttons: [] };
        const show = button(texts.study.show, { type: 'showLine', number, line }, { look: 'link' });
        const before = positions[number - 1];
        const retry = before && retryButton(before, source?.level, texts.study);
        return { text, buttons: retry ? [show, retry] : [show] };
      }),
      ...practice,
    ],
  };
}

/** The link to a game against the computer from this position, if a link can hold it. */
function retryButton(
  position: Position,
  level: number | undefined,
  texts: Texts['study'],
): Button<NavigateIntent> | null {
  const moves = movesQueryOf(position);
  const query = {
    ...moves,
    computer: opponent(position.toMove),
    ...(level && { level: `${level}` }),
  };
  return moves && link(texts.retry, { page: 'gomoku', query }, { look: 'link' });
}
