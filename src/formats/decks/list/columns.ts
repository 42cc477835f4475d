// Columns have roles. A column's name tells its role, or else its cells do, and the two whose roles
// best suit a word and its meaning become the sides.
import { range, unique } from '../../../core/list.ts';
import { wholeNumber } from '../../../core/typed-text.ts';
import { PHONETIC_LETTER } from './brackets.ts';
import { isColumnName, languageOf, type Role, roleNamed } from './column-names.ts';
import { isPartOfSpeech } from './dictionary-line.ts';
import type { Row } from './row.ts';
import { SAMPLE_LINES, shareOf } from './sample.ts';
import { scriptOf } from './scripts.ts';

/** `text` is of no known role, and a `figure` is a number that does not count the rows. */
type AnyRole = Role | 'text' | 'figure';

/** For each side, the roles from the most to the least fitting. Among equals, the left one wins. */
const FOR_WORD: readonly AnyRole[][] = [['word', 'side'], ['text'], ['meaning']];
const FOR_MEANING: readonly AnyRole[][] = [['meaning', 'side'], ['text'], ['word']];
const FOR_EITHER: readonly AnyRole[][] = [
  ['form'],
  ['figure'],
  ['pronunciation'],
  ['note'],
  ['label'],
];

/** A column that is filled in a smaller share of the rows holds remarks, not a side. */
export const SPARSE = 0.25;
/** This share of a column's cells shows its role. */
const TYPICAL = 0.7;

const GENDER = /^(der|die|das|le|la|l'|el|il|lo|de|het|[mfn]\.?|masculine|feminine|neuter)$/i;
const WORD_CLASS =
  /^(.{1,4}[词詞]|[名动形副介代连量数]|.{1,3}사|(сущ|гл|глаг|прил|нар|нареч)\S*|nomen|substantiv|adjektiv)$/i;
const LESSON =
  /^((unit|lesson|chapter|module|week|day|lektion|level|hsk|[ulnp])\.? ?\d[\w.-]*|[abc][12]|\d{1,2}[a-d]|第.{1,4}(课|課|单元|章))$/i;
const UNIT_NAME =
  /^(unit|lesson|chapter|module|week|topic|theme|category|lektion|einheit|kapitel|thema|unité|leçon|unidad|lección|tema|урок|тема|单元|單元|课|課|课次|主题|단원)s?( ?(no\.?|number|#))?$/i;
const ADDRESS = /^(https?:\/\/\S+|\S+\.(jpe?g|png|gif|mp3|ogg|wav))$/i;
const FIGURE = /^[-+]?\d[\d.,:/% -]*$/;
const PINYIN =
  /^(?=.*([āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]|[a-z][1-4]))[a-z\d\s',āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜü]+$/i;

/** The columns that hold anything. */
export function filledColumns(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  return range(width).filter((column) => rows.some(({ cells }) => cells[column]));
}

/** The two columns likeliest to hold the sides, or the same one twice if there is only one. */
export function guessColumns(
  candidates: readonly number[],
  names: readonly string[],
  rows: readonly Row[],
): [number, number] {
  const dense = candidates.filter(
    (column) => shareOf(rows, ({ cells }) => cells[column]) >= SPARSE,
  );
  const named = candidates.filter((column) => isSide(roleNamed(names[column] ?? '')));
  const columns = unique([...dense, ...(named.length > 1 ? named : [])]).sort((a, b) => a - b);
  const [first = candidates[0] ?? 0, second = first] = columns;
  if (columns.length <= 2) return [first, second];

  const table = columns.map((column) => cellsOf(rows, column));
  const roles = table.map((cells, at) => {
    const named = roleNamed(names[columns[at] ?? 0] ?? '');
    return named ?? roleOfCells(cells, table);
  });
  const word = bestOf(roles, FOR_WORD, -1);
  const words = table[word] ?? [];
  const meaning = bestOf(
    roles.map((role, at) => (role === 'text' && echoes(table[at] ?? [], words) ? 'form' : role)),
    FOR_MEANING,
    word,
  );
  const [a = 0, b = 0] = columns.filter((_, at) => at === word || at === meaning);
  return [a, b];
}

/** Whether a column says which unit, lesson or topic each word is in. */
export function holdsUnits(
  column: number,
  names: readonly string[],
  rows: readonly Row[],
): boolean {
  const cells = cellsOf(rows, column).filter(Boolean);
  return (
    UNIT_NAME.test(names[column] ?? '') || shareOf(cells, (cell) => LESSON.test(cell)) >= TYPICAL
  );
}

export function isSide(role: Role | undefined): boolean {
  return role === 'word' || role === 'meaning' || role === 'side';
}

/**
 * The tags of the two sides' languages. Their columns' names may give them, or two columns that
 * name one language each in every row, as in a list saved from Google Translate.
 */
export function languagesOf(
  sides: readonly number[],
  names: readonly string[],
  rows: readonly Row[],
): (string | undefined)[] {
  const stated = filledColumns(rows.slice(0, 1))
    .filter((column) => !sides.includes(column))
    .map((column) => unique(cellsOf(rows, column)))
    .flatMap(
      ([name = '', other]) => (other === undefined && isColumnName(name) && languageOf(name)) || [],
    );
  const inOrder = stated.length === 2 && (sides[0] ?? 0) < (sides[1] ?? 0) ? stated : [];
  return sides.map((column, side) => languageOf(names[column] ?? '') ?? inOrder[side]);
}

function cellsOf(rows: readonly Row[], column: number): string[] {
  return rows.slice(0, SAMPLE_LINES).map(({ cells }) => cells[column] ?? '');
}

function bestOf(roles: readonly AnyRole[], best: readonly AnyRole[][], taken: number): number {
  const order = [...best, ...FOR_EITHER];
  const ranks = roles.map((role, at) =>
    at === taken ? order.length : order.findIndex((equals) => equals.includes(role)),
  );
  return ranks.indexOf(Math.min(...ranks));
}

function roleOfCells(column: readonly string[], table: readonly string[][]): AnyRole {
  const cells = column.filter(Boolean);
  const are = (test: (cell: string) => unknown): boolean => shareOf(cells, test) >= TYPICAL;
  const isLabel = (cell: string): boolean =>
    isPartOfSpeech(cell.replace(/^[([]|[)\]]$/g, '')) ||
    [GENDER, WORD_CLASS, LESSON, ADDRESS].some((kind) => kind.test(cell));
  if (are(isLabel) || (table.length > 3 && are(isColumnName)) || counts(cells)) return 'label';
  if (are((cell) => FIGURE.test(cell))) return 'figure';
  // Categories, lessons and languages repeat, where words do not.
  if (unique(cells).length * 3 <= cells.length * 2) return 'label';

  const readsHanzi = table.some(
    (other) =>
      other !== column && shareOf(other, (cell) => /[\u3400-\u9fff]/.test(cell)) >= TYPICAL,
  );
  const isPronunciation = (cell: string): boolean =>
    /^[[/].*[\]/]$/.test(cell) ||
    PHONETIC_LETTER.test(cell) ||
    (readsHanzi && (PINYIN.test(cell) || /^[\u3040-\u30ff]+$/.test(cell)));
  if (are(isPronunciation)) return 'pronunciation';
  return are((cell) => /^([-–¨"]+\w{0,3})$/.test(cell)) ? 'form' : 'text';
}

export function isLanguage(cell: string): boolean {
  return isColumnName(cell) && languageOf(cell) !== undefined;
}

/** Numbers of rows or lessons go up or stay, and may start again at 1. */
function counts(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => wholeNumber(cell.replace(/[.)、]$/, '')));
  return numbers.every((number, at) => number === 1 || number >= (numbers[at - 1] ?? 0));
}

/** A plural, another spelling or an example has the stem of its word in it. */
function echoes(column: readonly string[], words: readonly string[]): boolean {
  const plain = (text: string): string =>
    text
      .toLowerCase()
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .normalize();
  const hasStem = (cell: string, row: number): boolean => {
    const word =
      plain(words[row] ?? '')
        .split(' ')
        .pop() ?? '';
    return word !== '' && plain(cell).includes(word.slice(0, scriptOf(word) === 'han' ? 1 : 3));
  };
  return column.filter(hasStem).length >= 0.6 * column.filter(Boolean).length;
}
