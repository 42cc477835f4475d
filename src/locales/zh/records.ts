import type { Texts } from '../texts.ts';

export default {
  line: (line, column) => `第 ${line} 行${column ? `第 ${column} 列` : ''}`,
  byte: (byte) => `字节 ${byte} 处`,
  game: (number) => `第 ${number} 局`,
  at: (place, problem) => `${place}：${problem}`,
  refusals: {
    empty: () => '内容是空的',
    tooBig: ({ megabytes }) => `文件超过 ${megabytes} MB`,
    tooManyNodes: ({ maxNodes }) => `节点超过 ${maxNodes / 1e4} 万个`,
    tooManyGames: ({ maxGames }) => `对局超过 ${maxGames / 1e4} 万局`,
    tooManyValues: ({ maxValues }) => `属性值或摆子超过 ${maxValues / 1e4} 万个`,
    longLine: ({ maxPosLength }) =>
      `不是 SGF 或 psq，且超过 pos 的长度上限（${maxPosLength} 个字符）`,
    unknownFormat: ({ found }) => `“${found}”不是 SGF、psq、RenLib、pos 棋谱或对局链接`,
    badSize: ({ found, minSize, maxSize }) =>
      `棋盘大小是 ${found}，但须是 ${minSize} 到 ${maxSize} 路的正方形`,
    badMove: ({ found }) => `“${found}”不是一手棋`,
    badPoint: ({ found }) => `摆子“${found}”不在棋盘上`,
    unexpected: ({ found }) => `这里不应出现“${found}”`,
    unclosedValue: ({ found }) => `“${found}”缺少结尾的 ]，文件可能不完整`,
    cutShort: () => '文件头不完整',
  },
  gameCut: (move) => `${move}，棋谱只打开到此处`,
  variationCut: (move) => `分支中${move}，该分支到此为止`,
  unsupportedRule: (name, rule) => `不支持“${name}”规则，已按${rule}规则打开`,
  statedRule: (rule) => `文件已写明${rule}规则，以文件为准`,
  statedSize: (size) => `文件已写明棋盘为 ${size}×${size}，以文件为准`,
  assumedSize: (size) => `文件未写明棋盘大小，已按 ${size}×${size} 打开；如有不同请另行设置`,
  guessedEncoding: (encoding) => `文字像是 ${encoding} 编码，已按此读取`,
  unfinished: '文件不完整，只打开已有的部分',
  strayMoves: '对局括号之外的着法已略去',
  more: (count) => `另有 ${count} 条`,
  losses: {
    variations: '此格式没有分支，只写入主线',
    comments: '此格式没有注释和标记，已略去',
    setup: '此格式没有摆子，已写成开头的着法',
    laterSetup: '对局中途有摆子，着法只写到那里',
    pass: '此格式不能停一手，着法只写到第一次停一手之前',
    rule: '此格式不记录规则，打开时请另行设置',
    size: '此格式不记录棋盘大小，打开时请另行设置',
  },
} satisfies Texts['records'];
