import type { Texts } from '../texts.ts';

export default {
  download: '下载单文件版 Pairfive',
  about: '双击即可打开，无需联网。除联机外，功能齐全。',
  noLink: 'Pairfive 正从本地文件运行，所以没有链接。请改用以下方式分享。',
  needsServer: '需要服务器',
  noServer: {
    play: '联机对战需要 Pairfive 服务器，而这是单文件版。两个人可以在这台设备上对战。',
    race: '全班竞赛需要 Pairfive 服务器，而这是单文件版。可以分队在同一块屏幕上玩这个牌组。',
    homework:
      '作业需要 Pairfive 服务器来收集答案，而这是单文件版。可以点“分享”，把牌组作为网页文件或 SCORM 包发给学生。',
  },
  toWhiteboard: '打开白板',
  toDecks: '返回我的牌组',
  keptInBrowser:
    '资料库保存在这个浏览器里，不在文件中。要换浏览器或电脑，请在这里点“备份”，再到那边点“恢复”。',
  keptByPath:
    'Firefox 按文件名和所在文件夹分别保存资料库。移动或重命名此文件前请先备份，之后再恢复。新版本请用同一个名字覆盖此文件。',
  notices: {
    emptyInBrowser: '对局和牌组保存在这个浏览器里，不在文件中。可以在资料库里备份。',
    emptyByPath:
      'Firefox 按此文件的名字和所在文件夹保存对局和牌组。如果找不到以前的内容，请把文件放回原处并改回原名。资料库的备份可以把它们带走。',
  },
} satisfies Texts['oneFile'];
