import type { ForeignKind } from '../../formats/decks/problem.ts';
import type { Texts } from '../texts.ts';

const FOREIGN: Record<ForeignKind, string> = {
  media: 'これは画像か音声です。編集画面でカードに追加してください',
  pdf: 'これはPDFです。中のリストをコピーして貼り付けてください',
  oldOffice: '古い形式か、パスワードつきのOfficeファイルです。通常の.xlsxかCSVで保存してください',
  document:
    'これは文書ファイルです。中のリストをコピーするか、.xlsx、CSV、テキストで保存してください',
  webPage: 'これはウェブページです。中のリストをコピーして貼り付けてください',
  xml: '単語帳などのXMLです。元のアプリからテキストかCSVで書き出すか、コピーして貼り付けてください',
  anki: 'Ankiのパッケージ（.apkg）です。Ankiでノートをテキスト形式（.txt）で書き出して、そのファイルを開いてください',
  zip: 'このzipには、.pairfiveのデッキも、H5Pのゲームも、Excelのブックも入っていません',
  unknown: 'テキスト、.xlsx、.h5p、.pairfiveのどれでもありません',
};

export default {
  empty: () => '中身が空で、読み込むペアがありません。',
  noPairs: ({ first }, { describe }) => `ペアが見つかりません。${first ? describe(first) : ''}`,
  noCards: () => 'このH5PのMemory Gameにはカードがありません。',
  notMemoryGame: ({ library }) =>
    `このH5PファイルにはMemory Gameが入っていません${library && `（中身は${library}です）`}。`,
  notADeck: ({ kind }) => `デッキや単語リストとして読み込めません。${FOREIGN[kind]}。`,
  tooManyPairs: (_, { maxPairs }) =>
    `ペアが多すぎます。上限は${maxPairs}組です。リストを分けてください。`,
  tooBig: (_, { maxMb }) => `ファイルが大きすぎます。上限は${maxMb}MBです。`,
  unpacksTooBig: (_, { maxMb }) => `展開後のファイルが大きすぎます。上限は${maxMb}MBです。`,
  textTooBig: (_, { maxTextMb, maxCells }) =>
    `リストまたはシートが大きすぎます。上限はテキスト${maxTextMb}MB、または${maxCells}セルです。`,
  lockedZip: () => 'zipにパスワードがかかっています。パスワードなしで保存してください。',
  damagedZip: ({ file }) =>
    `zip${file ? `の中の${file}が壊れています` : 'が壊れているか、途中で切れています'}。もう一度ダウンロードするか、書き出してください。`,
  damagedPart: ({ file }) => `${file}がないか、壊れているか、デッキのJSONではありません。`,
  damagedSheet: () => 'ブックが壊れています。.xlsxかCSVで保存し直してください。',
  damagedLink: () =>
    'リンクが途中で切れているか、壊れています。リンクかファイルを送り直してもらってください。',
  newerVersion: () =>
    '新しいバージョンのPairfiveで作られたデッキです。更新してから開いてください。',
  noSuchColumn: ({ count }) => `その列はありません。リストは${count}列です。`,
  noSuchSheet: ({ count }) => `そのシートはありません。ブックのシートは${count}枚です。`,
  titleLine: ({ line, text }) => `${line}行目（${text}）は、ペアではなくタイトルとして読みました。`,
  heading: ({ line, text }) => `${line}行目（${text}）は、見出しか注記なので飛ばしました。`,
  oneSide: ({ line, text }) => `${line}行目（${text}）は、片方しかないので飛ばしました。`,
  repeated: ({ line, text }) => `${line}行目（${text}）は、前の行と同じなので飛ばしました。`,
  tooLong: ({ line, text }, { maxTextLength }) =>
    `${line}行目（${text}）は飛ばしました。カード1枚は${maxTextLength}文字までです。`,
  headerTaken: ({ line, text }) => `${line}行目（${text}）は、ペアではなく見出しとして読みました。`,
  headerNotTaken: ({ line, text }) =>
    `${line}行目（${text}）は、見出しではなくペアとして読みました。`,
  strayQuote: ({ line }) => `${line}行目の引用符は対になっていないので、文字として残しました。`,
  oneColumn: () =>
    '1列しかないので、各行から同じカードを2枚作ります。違う場合は区切りを選んでください。',
  guessedSeparator: () =>
    '区切りの位置は推定です。ペアがおかしい場合は、別の区切りを選んでください。',
  numbersRemoved: () =>
    '行頭の数字は通し番号とみなして、カードから外しました。残すこともできます。',
  matchingExercise: () =>
    '線結びの問題のように、2枚目の側に記号がついています。順番が入れ替えてあるとペアが合わないので、答えを単語と同じ行に直してください。',
  ankiMedia: ({ count }) =>
    `Ankiのテキストには画像と音声が含まれないため、省きました（該当するカードは${count}枚）。編集画面で追加できます。`,
  unusedColumns: ({ columns }) => `使わない列：${columns.map((column) => column + 1).join('、')}。`,
  otherSheets: ({ sheet, others }) =>
    `シート「${sheet}」を読みました。読んでいないシート：${others.join('、')}。`,
  guessedEncoding: ({ encoding }) =>
    `${encoding}として読みました。文字化けする場合は、別の文字コードを選んでください。`,
  brokenCharacters: () => '読めない文字がありました。別の文字コードをお試しください。',
  missingFile: ({ file }) => `${file}が見つかりません。`,
  notMedia: ({ file }) => `${file}は画像でも音声でもないので、省きました。`,
  emptyCard: ({ card }) => `ペア${card}は、絵も音声もないカードがあるので飛ばしました。`,
  unnamed: ({ count }) => `スクリーンリーダー用の名前がないペアが${count}組あります。`,
  backPicture: () => 'カードの裏面の絵は引き継がれません。',
  mediaLeftOut: ({ count }) =>
    `この形式には絵や音声が入りません（${count}個を省きました）。.pairfiveファイルなら残せます。`,
} satisfies Texts['deckProblems'];
