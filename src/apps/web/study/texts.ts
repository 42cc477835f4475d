import type { Localized } from '../../../locales/languages.ts';

/** The words of files and editing, which only the web app has. */
const en = {
  open: 'Open',
  openFile: 'Open a file',
  kinds:
    'SGF, Piskvork, RenLib, pos or a gomocalc link. You can also drop or paste one on the board.',
  paste: 'Or paste a record',
  game: 'Game',
  cannotRead: (file: string) => `${file} could not be read. Is it a folder, or has it been moved?`,
  save: 'Save',
  formats: {
    sgf: ['SGF', 'Variations, comments and all'],
    psq: ['Piskvork', 'The main line'],
    pos: ['pos', 'The main line as text'],
    png: ['Picture', 'This position, with numbered moves'],
  },
  noLink: 'A link holds moves alone. Save a set-up position as SGF.',
  comment: 'Comment',
  edit: 'Set up and edit',
  tool: 'A tap on the board',
  tools: { play: 'Plays', black: 'Black', white: 'White', empty: 'Clears' },
  toMove: 'To move',
  makeMain: 'Make this the main line',
  removeBranch: 'Delete from here',
  restoreBranch: 'Bring it back',
};

export const FILE_TEXTS: Localized<typeof en> = {
  en,
  zh: {
    open: '打开',
    openFile: '打开文件',
    kinds: '支持 SGF、Piskvork、RenLib、pos 和 gomocalc 链接，也可以直接拖到或粘贴到棋盘上。',
    paste: '或粘贴棋谱',
    game: '对局',
    cannotRead: (file) => `无法读取 ${file}。它是文件夹，或已被移动？`,
    save: '保存',
    formats: {
      sgf: ['SGF', '含变化和注释'],
      psq: ['Piskvork', '只含主线'],
      pos: ['pos', '主线的文本'],
      png: ['图片', '当前局面，带手数'],
    },
    noLink: '链接只能包含着法。摆出的局面请保存为 SGF。',
    comment: '注释',
    edit: '摆局与编辑',
    tool: '点棋盘时',
    tools: { play: '落子', black: '摆黑', white: '摆白', empty: '清除' },
    toMove: '轮到',
    makeMain: '设为主线',
    removeBranch: '从此处删除',
    restoreBranch: '撤销删除',
  },
};
