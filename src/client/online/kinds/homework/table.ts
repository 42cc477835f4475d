// The teacher's table of pupils by words, on screen and as CSV.
import { at } from '../../../../core/list.ts';
import { localTime } from '../../../../core/local-time.ts';
import type { Texts } from '../../../../locales/texts.ts';
import { VERDICTS, type Verdict } from '../../../../practice/judge.ts';
import type { HomeworkView } from '../../../../rooms/kinds/homework/homework.ts';
import type { Cell, PupilRow } from '../../../../rooms/kinds/homework/pupil.ts';
import { describeWord } from '../../../quiz/faces.ts';

export const SHOWN_TRIES = ['first', 'best'] as const;
export type ShownTry = (typeof SHOWN_TRIES)[number];

/** Marks differ by shape, and not by colour alone. */
const MARKS: Readonly<Record<Verdict, string>> = {
  right: '✓',
  accent: '½',
  article: '½',
  wrong: '✗',
};

export interface Table {
  readonly headings: readonly string[];
  /** Each word, and how many of the pupils who were asked it knew it. */
  readonly words: readonly { readonly name: string; readonly known: string }[];
  readonly knownLabel: string;
  readonly rows: readonly {
    readonly pupil: number;
    readonly name: string;
    /** One for each heading after the name's. */
    readonly figures: readonly string[];
    readonly cells: readonly { readonly verdict: Verdict | ''; readonly text: string }[];
  }[];
}

export function tableOf(
  { words, pupils }: NonNullable<HomeworkView['table']>,
  shown: ShownTry,
  texts: Texts['homework'],
): Table {
  const rows = withDistinctNames(pupils)
    .sort((one, other) => one.name.localeCompare(other.name))
    .map((pupil) => ({
      pupil: pupil.number,
      name: pupil.name,
      figures: [
        statusOf(pupil, texts),
        `${pupil.first?.score ?? ''}`,
        `${pupil.best?.score ?? ''}`,
        `${pupil.finishedTries}`,
      ],
      cells: words.map((_, place) => cellOf(pupil[shown]?.cells[place] ?? null)),
    }));
  const knownAt = (place: number): string => {
    const verdicts = rows.flatMap(({ cells }) => at(cells, place).verdict || []);
    const known = verdicts.filter((verdict) => verdict === 'right').length;
    return verdicts.length > 0 ? texts.share(known, verdicts.length) : '';
  };
  return {
    headings: texts.columns,
    words: words.map((word, place) => ({
      name: describeWord(word) || `${place + 1}`,
      known: knownAt(place),
    })),
    knownLabel: texts.knewIt,
    rows,
  };
}

/** The file has one table and no row of totals, so that a spreadsheet can sort it. */
export function csvRows({ headings, words, rows }: Table): string[][] {
  return [
    [...headings, ...words.map(({ name }) => name)],
    ...rows.map(({ name, figures, cells }) => [name, ...figures, ...cells.map(({ text }) => text)]),
  ];
}

/** Two pupils may have one name, and one pupil two devices. The later is numbered. */
function withDistinctNames(pupils: readonly PupilRow[]): PupilRow[] {
  return pupils.map((pupil, place) => {
    const isAlike = ({ name }: PupilRow): boolean =>
      name.toLowerCase() === pupil.name.toLowerCase();
    const earlier = pupils.slice(0, place).filter(isAlike).length;
    return earlier > 0 ? { ...pupil, name: `${pupil.name} (${earlier + 1})` } : pupil;
  });
}

function statusOf({ doneAt, first }: PupilRow, texts: Texts['homework']): string {
  if (doneAt === null)
    return first
      ? texts.begun(first.cells.filter(Boolean).length, first.cells.length)
      : texts.notBegun;
  const { isoDate, clock } = localTime(doneAt);
  return `${isoDate} ${clock}`;
}

function cellOf(cell: Cell | null): Table['rows'][number]['cells'][number] {
  const verdict = cell && VERDICTS[cell[0]];
  return verdict
    ? { verdict, text: `${MARKS[verdict]} ${cell[1] ?? ''}`.trim() }
    : { verdict: '', text: '' };
}
