import { chanceOf, pliesToFive } from '../../analysis/analyse.ts';
import type { Candidate } from '../../analysis/best-moves.ts';
import { at } from '../../core/list.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import type { RecordNode } from '../../formats/records/tree.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import { gomoku } from '../../games/gomoku/game.ts';
import { parsePosition } from '../../games/gomoku/judge.ts';
import { formatPos } from '../../games/gomoku/notation.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Language } from '../../locales/languages.ts';
import { boardModel } from '../board/board-model.ts';
import {
  type Action,
  type BoardScreen,
  endingOf,
  explainAim,
  lastMoveOf,
} from '../board/board-screen.ts';
import { describeOpening } from '../gomoku/opening-words.ts';
import { GOMOKU_TEXTS } from '../gomoku/texts.ts';
import { formatQuery } from '../shell/query.ts';
import type { Settings } from '../shell/settings.ts';
import type { Cursor } from './cursor.ts';
import type { LiveAnalysis, ReviewedLine } from './live-analysis.ts';
import { describeAdvantage, describeFindings } from './review-texts.ts';
import { STUDY_TEXTS } from './texts.ts';

/** A line of a library can be far longer than any game. */
const MAX_LISTED = 450;
const RETRY_LEVEL = 5;

export type StudyAction = keyof (typeof STUDY_TEXTS)['en']['actions'];

interface ReviewScreen {
  /** The start, and each move. */
  readonly bars: readonly {
    percent: number;
    isProven: boolean;
    isFlagged: boolean;
    isCurrent: boolean;
  }[];
  readonly findings: readonly {
    readonly text: string;
    readonly number: number | null;
    /** What to play in place of that move, to see the point. */
    readonly line: readonly string[];
    /** The query of a game against the computer from just before it. */
    readonly retry: string | null;
  }[];
}

export interface StudyScreen extends BoardScreen<StudyAction> {
  /** A place in it is a place in the cursor's line. */
  readonly line: readonly {
    text: string;
    colour: Colour | null;
    isCurrent: boolean;
    isFork: boolean;
  }[];
  /** The ways on from here, if there are several. */
  readonly variations: readonly string[];
  readonly comment: string;
  readonly isLive: boolean;
  readonly candidates: readonly { verdict: string; line: readonly string[]; text: string }[];
  readonly canReview: boolean;
  /** In per cent, while a review runs. */
  readonly progress: number | null;
  readonly review: ReviewScreen | null;
}

export function studyScreen(
  cursor: Cursor,
  analyst: LiveAnalysis,
  aimed: string | null,
  settings: Settings,
  language: Language,
): StudyScreen {
  const { record, node, position, line } = cursor;
  const { isLive, progress, reviewed } = analyst;
  const [texts, words] = [GOMOKU_TEXTS[language], STUDY_TEXTS[language]];
  const view = gomoku.view(position);
  const variations = node.children.length > 1 ? node.children : [];
  const labels = new Map([
    ...variations.map(({ move }, place) => [move?.point ?? '', letter(place)] as const),
    ...node.labels.map(({ point, text }) => [point, text] as const),
    ...analyst.candidates.map(({ move, score, isProven }) => {
      return [move, isProven ? (score > 0 ? 'W' : 'L') : `${percentOf(score)}`] as const;
    }),
  ]);
  const ending = endingOf(view, texts);
  const turn = ending?.title ?? texts.toMove(texts.colours[position.toMove]);
  const advantage =
    reviewed && [reviewed.review.start, ...reviewed.review.moves][reviewed.nodes.indexOf(node)];
  const remark =
    ending?.detail ??
    (advantage ? describeAdvantage(advantage, language) : describeOpening(position, language));
  const hint = aimed ? explainAim(view, aimed, texts) : remark;
  const action = (name: StudyAction, enabled: boolean): Action<StudyAction> => ({
    name,
    label: words.actions[name],
    enabled,
  });
  const [hasPast, hasFuture] = [node.parent !== null, node.children.length > 0];
  let number = 0;
  return {
    subtitle: `${texts.rules[record.rule]} · ${titleOf(record, language)}`,
    board: boardModel(view, { aimed, labels }, settings, texts),
    toMove: ending?.winner ?? position.toMove,
    turn,
    hint,
    announcement: aimed ? hint : [lastMoveOf(view, texts), turn, hint].filter(Boolean).join(' '),
    actions: [
      action('first', hasPast),
      action('back', hasPast),
      action('next', hasFuture),
      action('last', hasFuture),
      action('analyse', true),
    ],
    line: line.slice(0, MAX_LISTED).map((each) => ({
      text: each.move ? `${++number} ${each.move.point}` : each.parent ? '…' : words.start,
      colour: each.move?.colour ?? null,
      isCurrent: each === node,
      isFork: (each.parent?.children.length ?? 0) > 1,
    })),
    variations: variations.map(({ move }, place) => `${letter(place)} ${move?.point ?? '…'}`),
    comment: node.comment,
    isLive,
    candidates: analyst.candidates.map((each) => ({
      verdict: verdictOf(each, language),
      line: each.line,
      text: each.line.join(' '),
    })),
    canReview:
      progress === null && line.some((each) => each.move && !reviewed?.nodes.includes(each)),
    progress: progress === null ? null : Math.round(100 * progress),
    review: reviewed && reviewScreen(reviewed, node, language),
  };
}

export function titleOf({ info, size }: GameRecord, language: Language): string {
  const { title, black, white } = info;
  return title || (black && white ? STUDY_TEXTS[language].versus(black, white) : `${size}×${size}`);
}

/** The query that opens a position, or `null` if moves alone do not lead to it. */
export function queryOf({ rule, board, moves, toMove }: Position): string | null {
  const replayed = parsePosition(formatPos(moves), { rule, size: board.size });
  const isSame =
    replayed.ok &&
    replayed.value.toMove === toMove &&
    `${replayed.value.board.stones}` === `${board.stones}`;
  return isSame ? formatQuery({ rule, size: board.size, moves: formatPos(moves) }) : null;
}

function reviewScreen(
  { review, nodes, positions }: ReviewedLine,
  current: RecordNode,
  language: Language,
): ReviewScreen {
  const findings = describeFindings(review, language).map(({ number, text, line }) => {
    const before = number === null ? null : at(positions, number - 1);
    const query = before && queryOf(before);
    const computer = before?.toMove === 'black' ? 'white' : 'black';
    return {
      number,
      text,
      line,
      retry: query && `${query}&${formatQuery({ computer, level: RETRY_LEVEL })}`,
    };
  });
  const bars = [review.start, ...review.moves].map(({ blackChance, proven }, number) => ({
    percent: Math.round(100 * blackChance),
    isProven: proven !== null,
    isFlagged: findings.some((finding) => finding.number === number),
    isCurrent: nodes[number] === current,
  }));
  return { bars, findings };
}

function verdictOf({ score, isProven }: Candidate, language: Language): string {
  if (!isProven) return `${percentOf(score)}%`;
  return STUDY_TEXTS[language][score > 0 ? 'winsIn' : 'losesIn'](Math.ceil(pliesToFive(score) / 2));
}

function percentOf(score: number): number {
  return Math.round(100 * chanceOf(score));
}

function letter(place: number): string {
  return place < 26 ? String.fromCharCode(65 + place) : '·';
}
