import {
  MAX_BYTES,
  MAX_CELLS,
  MAX_PAIRS,
  MAX_TEXT_BYTES,
  MAX_TEXT_LENGTH,
  MEGABYTE,
} from '../../formats/decks/limits.ts';
import type { ForeignKind, Problem } from '../../formats/decks/problem.ts';
import type { Language, Localized } from '../../locales/languages.ts';

type Wording = {
  readonly [Code in Problem['code']]: (problem: Problem & { readonly code: Code }) => string;
};

const MAX_MB = MAX_BYTES / MEGABYTE;
const MAX_TEXT_MB = MAX_TEXT_BYTES / MEGABYTE;

const FOREIGN: Localized<Record<ForeignKind, string>> = {
  en: {
    media: 'it is a picture or a sound. Add it to a card in the editor',
    pdf: 'it is a PDF. Copy the list from it and paste it',
    oldOffice: 'it is an old or password-protected Office file. Save it as plain .xlsx or CSV',
    document: 'it is a document. Copy the list from it, or save it as .xlsx, CSV or text',
    markup: 'it is a web page or XML. Copy the list from it and paste it',
    zip: 'it is a zip with no .pairfive deck, H5P game or workbook in it',
    unknown: 'it is not text, .xlsx, .h5p or .pairfive',
  },
  zh: {
    media: '它是图片或声音，请在编辑器里把它加到卡片上',
    pdf: '它是 PDF，请复制其中的词表后粘贴',
    oldOffice: '它是旧版或加密的 Office 文件，请另存为不加密的 .xlsx 或 CSV',
    document: '它是文档，请复制其中的词表，或另存为 .xlsx、CSV 或文本',
    markup: '它是网页或 XML，请复制其中的词表后粘贴',
    zip: '这个压缩包里没有 .pairfive 牌组、H5P 游戏或工作簿',
    unknown: '它不是文本、.xlsx、.h5p 或 .pairfive 文件',
  },
};

const numbered = (columns: readonly number[]) => columns.map((column) => column + 1);

const en: Wording = {
  empty: () => 'It is empty: there are no pairs to read.',
  noPairs: ({ first }) => `No pairs were found.${first ? ` ${describeProblem(first, 'en')}` : ''}`,
  noCards: () => 'This H5P Memory Game has no cards.',
  notMemoryGame: ({ library }) =>
    `This H5P file is not a Memory Game, and holds none${library && ` (it is ${library})`}.`,
  notADeck: ({ kind }) => `This is not a deck or a word list: ${FOREIGN.en[kind]}.`,
  tooManyPairs: () => `There are too many pairs: the limit is ${MAX_PAIRS}. Split the list.`,
  tooBig: () => `The file is too large: the limit is ${MAX_MB} MB.`,
  unpacksTooBig: () => `The file is too large once unpacked: the limit is ${MAX_MB} MB.`,
  textTooBig: () =>
    `The list or sheet is too large: the limit is ${MAX_TEXT_MB} MB of text or ${MAX_CELLS} cells.`,
  lockedZip: () => 'The zip is locked with a password. Save it without one.',
  damagedZip: ({ file }) =>
    `The zip is damaged${file ? ` at ${file}` : ' or cut short'}. Download or export it again.`,
  damagedPart: ({ file }) => `${file} is missing, damaged or not the JSON of a deck.`,
  damagedSheet: () => 'The workbook is damaged. Save it again as .xlsx or CSV.',
  damagedLink: () => 'The link is cut short or damaged. Ask for it again, or for the file.',
  newerVersion: () => 'This deck was made by a newer version of Pairfive. Update to open it.',
  noSuchColumn: ({ count }) => `There is no such column: the list has ${count}.`,
  noSuchSheet: ({ count }) => `There is no such sheet: the workbook has ${count}.`,
  titleLine: ({ line, text }) => `Line ${line} (${text}) is taken as the title, not as a pair.`,
  oneSide: ({ line, text }) => `Line ${line} (${text}) is skipped: it has only one side.`,
  repeated: ({ line, text }) => `Line ${line} (${text}) is skipped: it repeats an earlier line.`,
  tooLong: ({ line, text }) =>
    `Line ${line} (${text}) is skipped: a card holds at most ${MAX_TEXT_LENGTH} characters.`,
  headerTaken: ({ line, text }) => `Line ${line} (${text}) is taken as a header, not as a pair.`,
  headerNotTaken: ({ line, text }) => `Line ${line} (${text}) is taken as a pair, not as a header.`,
  strayQuote: ({ line }) => `Line ${line} has an unmatched quote mark, which is kept as text.`,
  oneColumn: () =>
    'There is one column, so each line makes two identical cards. If that is wrong, choose a separator.',
  unusedColumns: ({ columns }) => `Columns not used: ${numbered(columns).join(', ')}.`,
  otherSheets: ({ sheet, others }) => `Sheet ${sheet} is read. Not read: ${others.join(', ')}.`,
  guessedEncoding: ({ encoding }) =>
    `The text is read as ${encoding}. If it looks wrong, choose another encoding.`,
  brokenCharacters: () => 'Some characters could not be read. Try another encoding.',
  missingFile: ({ file }) => `${file} is missing.`,
  notMedia: ({ file }) => `${file} is left out: it is not a picture or a sound.`,
  emptyCard: ({ card }) => `Pair ${card} is skipped: a card has no picture and no sound.`,
  unnamed: ({ count }) => `Pairs that need a name for screen readers: ${count}.`,
  backPicture: () => 'The picture on the backs of the cards is not kept.',
  mediaLeftOut: ({ count }) =>
    `This format holds no pictures or sounds (${count} left out). A .pairfive file keeps them.`,
};

const zh: Wording = {
  empty: () => '内容是空的，没有可读取的配对。',
  noPairs: ({ first }) => `没有找到配对。${first ? describeProblem(first, 'zh') : ''}`,
  noCards: () => '这个 H5P 记忆游戏里没有卡片。',
  notMemoryGame: ({ library }) =>
    `这个 H5P 文件不是记忆游戏，也不包含记忆游戏${library && `（它是 ${library}）`}。`,
  notADeck: ({ kind }) => `这不是牌组或词表：${FOREIGN.zh[kind]}。`,
  tooManyPairs: () => `配对太多，最多 ${MAX_PAIRS} 对。请拆分词表。`,
  tooBig: () => `文件太大，上限是 ${MAX_MB} MB。`,
  unpacksTooBig: () => `文件解压后太大，上限是 ${MAX_MB} MB。`,
  textTooBig: () => `词表或工作表太大，上限是 ${MAX_TEXT_MB} MB 文本或 ${MAX_CELLS} 个单元格。`,
  lockedZip: () => '压缩包设有密码，请去掉密码后重新保存。',
  damagedZip: ({ file }) =>
    `压缩包${file ? `中的 ${file} 已损坏` : '已损坏或不完整'}，请重新下载或导出。`,
  damagedPart: ({ file }) => `${file} 缺失、已损坏，或不是牌组的 JSON。`,
  damagedSheet: () => '工作簿已损坏，请重新保存为 .xlsx 或 CSV。',
  damagedLink: () => '链接不完整或已损坏，请让对方重新发送链接或文件。',
  newerVersion: () => '这个牌组由更新版本的 Pairfive 制作，请更新后再打开。',
  noSuchColumn: ({ count }) => `没有这一列，词表只有 ${count} 列。`,
  noSuchSheet: ({ count }) => `没有这个工作表，工作簿只有 ${count} 个。`,
  titleLine: ({ line, text }) => `第 ${line} 行（${text}）被当作标题，不算配对。`,
  oneSide: ({ line, text }) => `已跳过第 ${line} 行（${text}）：只有一面。`,
  repeated: ({ line, text }) => `已跳过第 ${line} 行（${text}）：与前面的行重复。`,
  tooLong: ({ line, text }) =>
    `已跳过第 ${line} 行（${text}）：一张卡片最多 ${MAX_TEXT_LENGTH} 个字符。`,
  headerTaken: ({ line, text }) => `第 ${line} 行（${text}）被当作表头，不算配对。`,
  headerNotTaken: ({ line, text }) => `第 ${line} 行（${text}）被当作配对，而不是表头。`,
  strayQuote: ({ line }) => `第 ${line} 行的引号不成对，已按原样保留。`,
  oneColumn: () => '只有一列，所以每行生成两张相同的卡片。如果不对，请选择分隔符。',
  unusedColumns: ({ columns }) => `未使用第 ${numbered(columns).join('、')} 列。`,
  otherSheets: ({ sheet, others }) => `已读取工作表 ${sheet}，未读取：${others.join('、')}。`,
  guessedEncoding: ({ encoding }) => `文本按 ${encoding} 编码读取。如有乱码，请换一种编码。`,
  brokenCharacters: () => '有些字符无法读取，请换一种编码试试。',
  missingFile: ({ file }) => `缺少文件 ${file}。`,
  notMedia: ({ file }) => `已略去 ${file}：它不是图片或声音。`,
  emptyCard: ({ card }) => `已跳过第 ${card} 对：有一张卡片既没有图片也没有声音。`,
  unnamed: ({ count }) => `有 ${count} 对还没有供读屏软件朗读的名称。`,
  backPicture: () => '卡片背面的图片未保留。',
  mediaLeftOut: ({ count }) =>
    `这种格式不含图片和声音（略去 ${count} 个）。.pairfive 文件可以保留它们。`,
};

/** A refusal or a warning, in whole sentences. */
export function describeProblem(problem: Problem, language: Language): string {
  // TypeScript cannot see that each code's wording gets a problem of that code.
  const word = { en, zh }[language][problem.code] as (problem: Problem) => string;
  return word(problem);
}
