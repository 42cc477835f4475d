import { at, range } from '../../core/list.ts';
import type { FileChoices, FileReading } from '../../formats/decks/file.ts';
import { SEPARATORS } from '../../formats/decks/list.ts';
import type { Warning } from '../../formats/decks/problem.ts';
import type { Texts } from '../../locales/texts.ts';
import { type Control, check, choice } from '../shell/form.ts';

interface ListReader {
  readonly list: NonNullable<FileReading['list']>;
  /** What the user has chosen. The rest of `list.choices` was guessed. */
  readonly choices: FileChoices;
  readonly encodings: readonly string[];
  read(choices: FileChoices): void;
}

/** Each is something about a list that is guessed, and that the user can choose instead. */
type Topic = 'encoding' | 'sheet' | 'separator' | 'numbers' | 'header' | 'columns' | 'units';

/** The warnings that tell of a guess are shown beside the controls that change it. */
export const TOPICS: Partial<Record<Warning['code'], Topic>> = {
  guessedEncoding: 'encoding',
  brokenCharacters: 'encoding',
  otherSheets: 'sheet',
  guessedSeparator: 'separator',
  oneColumn: 'separator',
  numbersRemoved: 'numbers',
  headerTaken: 'header',
  headerNotTaken: 'header',
  unusedColumns: 'columns',
};

/** The fields that have a list read again in another way. */
export function listControls(
  { list, choices: chosen, encodings, read }: ListReader,
  texts: Texts['decks'],
): Record<Topic, Control[]> {
  const { columnNames, sheetNames = [], unitColumn } = list;
  const {
    separator = list.choices.separator,
    encoding = list.choices.encoding,
    sheet = list.choices.sheet,
    header = list.choices.header,
    columns = list.choices.columns,
    keepNumbers = list.choices.keepNumbers,
    split,
  } = chosen;
  const change = (choices: FileChoices): void => read({ ...chosen, ...choices });
  const nameOfColumn = (place: number): string => `${place + 1} · ${columnNames[place]}`;
  const spare = range(columnNames.length).filter((place) => !columns.includes(place));
  const column = (side: 0 | 1): Control =>
    choice('list', {
      label: texts.sides[side === 0 ? 'a' : 'b'],
      values: range(columnNames.length),
      value: columns[side],
      nameOf: nameOfColumn,
      choose: (place) =>
        change({ columns: side === 0 ? [place, columns[1]] : [columns[0], place] }),
    });
  // The columns chosen for one separator or sheet mean nothing under another.
  const startOver = (choices: FileChoices): void => read({ encoding: chosen.encoding, ...choices });
  const noteControl = choice('list', {
    label: texts.note,
    values: [null, ...spare],
    value: list.choices.note,
    nameOf: (place) => (place === null ? texts.noNote : nameOfColumn(place)),
    choose: (note) => change({ note }),
  });
  const separatorControl = choice('list', {
    label: texts.separator,
    values: SEPARATORS,
    value: separator,
    nameOf: (name) => texts.separators[name],
    choose: (separator) =>
      startOver({ separator, header: chosen.header, keepNumbers: chosen.keepNumbers }),
  });
  const encodingControl = choice('list', {
    label: texts.encoding,
    values: encodings,
    value: encoding,
    nameOf: (name) => name.toUpperCase(),
    choose: (encoding) => change({ encoding }),
  });
  const sheetControl = choice('list', {
    label: texts.sheet,
    values: range(sheetNames.length),
    value: sheet,
    nameOf: (place) => at(sheetNames, place),
    choose: (sheet) => startOver({ sheet }),
  });
  return {
    columns: [column(0), column(1), ...(spare.length > 0 ? [noteControl] : [])],
    separator: separator ? [separatorControl] : [],
    encoding: encoding ? [encodingControl] : [],
    sheet: sheetNames.length > 1 ? [sheetControl] : [],
    units:
      unitColumn === undefined
        ? []
        : [
            check(texts.split(at(columnNames, unitColumn)), typeof split === 'number', (on) =>
              change({ split: on ? unitColumn : null }),
            ),
          ],
    header: [check(texts.header, header, (on) => change({ header: on }))],
    numbers:
      keepNumbers === undefined
        ? []
        : [check(texts.keepNumbers, keepNumbers, (on) => change({ keepNumbers: on }))],
  };
}
