import type { Texts } from '../texts.ts';

export default {
  // These are clauses, with no full stop at the end.
  line: (line, column) => `${line}行目${column ? `の${column}文字目` : ''}`,
  byte: (byte) => `${byte}バイト目`,
  game: (number) => `第${number}局`,
  at: (place, problem) => `${place}：${problem}`,
  refusals: {
    empty: () => '中身が空です',
    tooBig: ({ megabytes }) => `${megabytes}MBを超えています`,
    tooManyNodes: ({ maxNodes }) => `ノードが${maxNodes / 1e4}万個を超えています`,
    tooManyMoves: ({ maxMoves }) => `手数の合計が${maxMoves / 1e4}万手を超えています`,
    tooManyGames: ({ maxGames }) => `対局が${maxGames}局を超えています`,
    tooManyValues: ({ maxValues, maxNodeValues }) =>
      `値や置き石が${maxValues / 1e4}万個を超えているか、1つのノードの値が${maxNodeValues}個を超えています`,
    tooManyRows: ({ maxRows }) => `対局・対局者・大会の合計が${maxRows}件を超えています`,
    longLine: ({ maxPosLength }) =>
      `SGFでもpsqでもなく、posの上限（${maxPosLength}文字）も超えています`,
    unknownFormat: ({ found }) =>
      `「${found}」は、SGF、手順のリスト、対局のリンクなど、対応する棋譜の形式ではありません`,
    badSize: ({ found, minSize, maxSize }) =>
      `盤の大きさが${found}ですが、使えるのは${minSize}〜${maxSize}路の正方形の盤です`,
    badMove: ({ found }) => `「${found}」は着手として読めません`,
    badNumber: ({ found }) => `番号${found}の順序が合わないので、手が抜けているかもしれません`,
    badColour: ({ found }) => `「${found}」の色が手番と合いません`,
    badPoint: ({ found }) => `置き石「${found}」が盤の外にあります`,
    badOpening: ({ found }) => `「${found}」はリンクの開局規定に合いません`,
    deviceLink: () => 'このリンクには手順が入っておらず、対局を保存した端末でしか開けません',
    idLink: ({ found }) =>
      `このリンクには対局の番号しかありません。https://www.playok.com/p/?g=gm${found}.txt を開き、そのテキストを貼り付けるか保存してください`,
    brokenLink: () => 'リンクの棋譜を読めません。リンクが途中で切れているかもしれません',
    badXml: () => 'ここでXMLが壊れています',
    longRow: () => 'この項目は、RenjuNetのデータベースとしては長すぎます',
    noGames: () => '棋譜が入っていません',
    unexpected: ({ found }) => `ここに「${found}」は書けません`,
    unclosedValue: ({ found }) =>
      `「${found}」を閉じる ] がありません。ファイルが途中で切れているかもしれません`,
    cutShort: () => 'ファイルがヘッダーの途中で終わっています',
    otherSize: ({ found }) => `${found}の対局は、盤の大きさが違う対局と統合できません`,
    unreadable: () => '読み込めませんでした',
    damagedZip: () => 'zipが壊れているか、途中で切れています',
    lockedZip: () => 'zipにパスワードがかかっています',
  },
  afterGuess: (problem, encoding) =>
    `${problem}（${encoding}として読みました。別の文字コードなら読めるかもしれません）`,
  gameCut: (move) => `${move}。その手前までを開きます`,
  variationCut: (move) => `変化の${move}。この変化はその手前までになります`,
  unsupportedRule: (name, rule) =>
    `ルール「${name}」には対応していないので、「${rule}」として開きます`,
  statedRule: (rule) => `ファイルに書かれたルール「${rule}」を使います`,
  otherRule: (rule, kept) => `「${rule}」の対局を統合しましたが、ルールは「${kept}」のままです`,
  statedSize: (size) => `ファイルに書かれた盤の大きさ${size}×${size}を使います`,
  assumedSize: (size) =>
    `ファイルに盤の大きさがないので、${size}×${size}としました。違う場合は設定してください`,
  guessedEncoding: (encoding) =>
    `${encoding}として読みました。文字化けする場合は、別の文字コードを選んでください`,
  unfinished: 'ファイルが途中で切れているので、読めたところまでを開きます',
  strayMoves: '対局のかっこの外にある手は省きました',
  joinedLines:
    'これらの行には同じ点がないので、1局として読みました。対局の間には空行を入れてください',
  goGame: '囲碁の棋譜（GM[1]）ですが、石を取らない五目並べとして開きます',
  swappedResult: '黒白の交替があったため、結果は色ではなく対局者を指すものとして読みました',
  more: (count) => `ほか${count}件`,
  losses: {
    variations: 'この形式には変化が入らないので、本譜だけを書き出します',
    comments: 'この形式にはコメントやラベルが入らないので、省きます',
    setup: 'この形式には置き石がないので、最初の着手として書き出します',
    laterSetup: '途中に置き石があるので、手順はそこまでになります',
    pass: 'この形式にはパスがないので、手順は最初のパスの手前までになります',
    rule: 'この形式にはルールが記録されないので、開くときに設定してください',
    size: 'この形式には盤の大きさが記録されないので、開くときに設定してください',
  },
} satisfies Texts['records'];
