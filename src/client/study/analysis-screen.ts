import { chanceOf, pliesToFive } from '../../analysis/analyse.ts';
import type { Line } from '../../engine/index.ts';
import { isProven } from '../../engine/scores.ts';
import type { RecordNode } from '../../formats/records/tree.ts';
import { opponent } from '../../games/gomoku/board.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeFindings, percent } from '../../phrases/review.ts';
import { button, link } from '../shell/button.ts';
import type { Button, NavigateIntent } from '../shell/page.ts';
import type { StudyController, StudyIntent } from './controller.ts';
import { queryOf } from './link.ts';
import type { ReviewedLine } from './reviewed-line.ts';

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

/** The parts of the study's screen that come from the engine. */
export interface AnalysisModel {
  /** They are shown while Analyse is on. Each button plays its line out. */
  readonly bestMoves: {
    readonly label: string;
    readonly lines: readonly (Button<StudyIntent> & { readonly verdict: string })[];
  } | null;
  readonly startReview: Button<StudyIntent> | null;
  readonly reviewing: {
    readonly label: string;
    readonly percent: number;
    readonly cancel: Button<StudyIntent>;
  } | null;
  readonly review: ReviewModel | null;
}

export function analysisModel(controller: StudyController, texts: Texts): AnalysisModel {
  const { isLive, candidates, progress } = controller.analysis;
  const { cursor, reviewed, source } = controller.study;
  const { study } = texts;
  const lines = candidates.map((candidate) => ({
    ...button(candidate.line.join(' '), { type: 'playLine', line: candidate.line }),
    verdict: describeCandidate(candidate, study),
  }));
  const canReview =
    progress === null &&
    !cursor.shownLine &&
    cursor.line.some((node) => node.move && !reviewed?.nodes.includes(node));
  const cancel = button(study.cancel, { type: 'cancelReview' }, { look: 'link' });
  return {
    bestMoves: isLive ? { label: study.bestMoves, lines } : null,
    startReview: canReview ? button(study.review, { type: 'review' }, { icon: 'review' }) : null,
    reviewing:
      progress === null ? null : { label: study.reviewing, percent: percent(progress), cancel },
    review: reviewed && reviewModel(reviewed, cursor.node, source?.level, texts),
  };
}

/** What is written on a candidate's point. */
export function captionOf({ score }: Line, texts: Texts['study']): string {
  return isProven(score) ? texts.marks[score > 0 ? 'win' : 'loss'] : `${percent(chanceOf(score))}`;
}

function describeCandidate({ score }: Line, texts: Texts['study']): string {
  if (!isProven(score)) return `${percent(chanceOf(score))}%`;
  return texts[score > 0 ? 'winsIn' : 'losesIn'](Math.ceil(pliesToFive(score) / 2));
}

function reviewModel(
  { review, nodes, positions }: ReviewedLine,
  current: RecordNode,
  level: number | undefined,
  texts: Texts,
): ReviewModel {
  const findings = describeFindings(review, texts);
  return {
    chartLabel: texts.study.chart,
    bars: [review.start, ...review.moves].map(({ blackChance, proven }, number) => ({
      percent: percent(blackChance),
      isProven: proven !== null,
      isFlagged: findings.some((finding) => finding.number === number),
      isCurrent: nodes[number] === current,
      intent: { type: 'showMove', number },
    })),
    findings: findings.map(({ text, number, line }) => {
      if (number === null) return { text, buttons: [] };
      const show = button(texts.study.show, { type: 'showLine', number, line }, { look: 'link' });
      const before = positions[number - 1];
      const retry = before && retryButton(before, level, texts.study);
      return { text, buttons: retry ? [show, retry] : [show] };
    }),
  };
}

/** The link to a game against the computer from this position, if a link can hold it. */
function retryButton(
  position: Position,
  level: number | undefined,
  texts: Texts['study'],
): Button<NavigateIntent> | null {
  const moves = queryOf(position);
  const query = {
    ...moves,
    computer: opponent(position.toMove),
    ...(level && { level: `${level}` }),
  };
  return moves && link(texts.retry, { page: 'gomoku', query }, { look: 'link' });
}
