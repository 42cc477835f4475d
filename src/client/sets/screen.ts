import { isUnchecked, type Problem, type ProblemSet } from '../../formats/problems/problem.ts';
import { parseStones } from '../../formats/problems/stones.ts';
import type { Position } from '../../games/gomoku/position.ts';
import type { Texts } from '../../locales/texts.ts';
import { MAX_EFFORT } from '../../puzzles/prove.ts';
import { parsePuzzle } from '../../puzzles/puzzle.ts';
import { diagramOf } from '../board/diagram.ts';
import { captionOf, describeTask } from '../puzzles/describe.ts';
import { describeSet, SET } from '../puzzles/kept-sets.ts';
import { studyLink } from '../puzzles/study-link.ts';
import type { App } from '../shell/app.ts';
import { button, link } from '../shell/button.ts';
import type { ChosenFile } from '../shell/chosen-file.ts';
import type { Button, PageScreen, ShellIntent } from '../shell/page.ts';
import type { NotedButton } from '../shell/share.ts';
import type { Field, SheetContent } from '../shell/sheet.ts';
import type { ExportIntent, SetShare } from './share-sheet.ts';
import { solutionDiagram } from './worksheet.ts';

/** More numbers than this are not listed in the summary. Each row still says what is wrong. */
const MOST_NAMED = 30;

export type SetsIntent =
  | ShellIntent
  | ExportIntent
  | { readonly type: 'newSet' | 'putBack' | 'showMore' | 'toStudyBoard' }
  | { readonly type: 'addFiles'; readonly files: readonly ChosenFile[] }
  /** Adds the position that came from the study board. */
  | { readonly type: 'addTo'; readonly id: string }
  | { readonly type: 'edit' | 'remove' | 'searchLonger'; readonly place: number };

export interface ProblemRow {
  readonly heading: string;
  /** It is empty if the stones could not be read. */
  readonly picture: string;
  readonly details: string;
  readonly status: string;
  readonly isFlawed: boolean;
  readonly buttons: readonly Button<SetsIntent>[];
}

export interface ListBody {
  readonly kind: 'list';
  readonly intro: string;
  /** The position that waits to be added to a set. */
  readonly picture: string;
  readonly sets: readonly NotedButton<SetsIntent>[];
  readonly newSet: Button<SetsIntent>;
}

export interface SetBody {
  readonly kind: 'set';
  readonly summary: string;
  readonly actions: readonly Button<SetsIntent>[];
  readonly studyBoard: Button<SetsIntent>;
  readonly rows: readonly ProblemRow[];
  readonly more: Button<SetsIntent> | null;
}

export interface SetsScreen extends PageScreen<SetsIntent, SheetContent | SetShare> {
  readonly body: ListBody | SetBody;
  /** The set's title, if one is open, and the rule for files that state none. */
  readonly fields: readonly Field[];
  /** The front end sends `addFiles`. */
  readonly filesLabel: string;
  /** What the latest files or edit came to. */
  readonly report: readonly string[];
  readonly undo: Button<SetsIntent> | null;
}

export function listBody({ collection, texts }: App, arriving: Position | undefined): ListBody {
  const sets = collection.list(SET).flatMap((item) => {
    const description = describeSet(item, texts);
    if (!description) return [];
    const label = item.name || description.title;
    const open = arriving
      ? button(label, { type: 'addTo', id: item.id })
      : link(label, description.route);
    return { ...open, note: description.outcome?.() ?? '' };
  });
  return {
    kind: 'list',
    intro: arriving ? texts.sets.addWhere : texts.sets.intro,
    picture: arriving ? diagramOf(arriving) : '',
    sets,
    newSet: button(texts.sets.newSet, { type: 'newSet' }, { look: 'primary', icon: 'add' }),
  };
}

export function setBody(
  id: string,
  { problems }: ProblemSet,
  rowCount: number,
  texts: Texts,
): SetBody {
  const { sets } = texts;
  const ready = problems.filter(({ puzzle }) => puzzle).length;
  const unchecked = problems.filter(isUnchecked).length;
  const flawed = problems.flatMap(({ flaw }, place) => (flaw ? place + 1 : []));
  const named = [...flawed.slice(0, MOST_NAMED), ...(flawed.length > MOST_NAMED ? ['…'] : [])];
  const sentences = [
    problems.length === 0 ? sets.empty : sets.ready(ready, problems.length),
    unchecked > 0 && sets.checking(unchecked),
    flawed.length > 0 && sets.leftOut(named.join(', ')),
  ];
  const numberOf = (place: number): number =>
    problems.slice(0, place + 1).filter(({ puzzle }) => puzzle).length;
  const rest = problems.length - rowCount;
  const play = link(sets.play, { page: 'puzzles', query: { set: id } }, { icon: 'play' });
  return {
    kind: 'set',
    summary: sentences.filter(Boolean).join(' '),
    actions:
      ready > 0
        ? [button(sets.share, { type: 'share' }, { icon: 'share', look: 'primary' }), play]
        : [],
    studyBoard: button(sets.fromStudy, { type: 'toStudyBoard' }, { icon: 'analyse' }),
    rows: problems
      .slice(0, rowCount)
      .map((problem, place) => rowOf(problem, place, numberOf(place), texts)),
    more: rest > 0 ? button(sets.more(rest), { type: 'showMore' }) : null,
  };
}

/** `number` is the one that pupils see, which skips the problems that are left out. */
function rowOf(problem: Problem, place: number, number: number, texts: Texts): ProblemRow {
  const { sets, gomoku } = texts;
  const { title, flaw, effort = 0 } = problem;
  const position = parseStones(problem.stones);
  const puzzle = parsePuzzle(problem.puzzle ?? '');
  const found =
    puzzle &&
    `${describeTask(captionOf(puzzle), texts)}. ${texts.solving.instructions[puzzle.kind]}`;
  const buttons = [
    flaw === 'unproven' &&
      effort < MAX_EFFORT &&
      button(sets.searchLonger, { type: 'searchLonger', place }, { look: 'link' }),
    button(sets.edit, { type: 'edit', place }, { icon: 'edit' }),
    position && studyLink(position, texts),
    button(sets.remove, { type: 'remove', place }, { icon: 'remove' }),
  ];
  return {
    heading: `${place + 1}. ${title}`.trim(),
    picture: puzzle ? solutionDiagram(puzzle) : position ? diagramOf(position) : '',
    details: position
      ? `${gomoku.rules[position.rule]} · ${gomoku.toMove(gomoku.colours[position.toMove])}`
      : '',
    status: found
      ? [found, number !== place + 1 && sets.pupilsNumber(number)].filter(Boolean).join(' ')
      : flaw
        ? sets.flaws[flaw]
        : sets.unchecked,
    isFlawed: flaw !== undefined,
    buttons: buttons.flatMap((each) => each || []),
  };
}
