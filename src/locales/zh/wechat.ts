import type { Texts } from '../texts.ts';

export default {
  ok: '知道了',
  resultButtons: { confirmText: '再来一局', cancelText: '查看棋盘' },
  failures: {
    copyUndeclared:
      '链接未复制：本小程序的隐私保护指引没有声明剪切板。请告知发布者，并改用“发给好友”或房间码。',
    copyRefused: '链接未复制：尚未同意隐私保护指引。请再点一次并同意，或改用“发给好友”。',
    copy: '微信无法复制链接。请改用“发给好友”或房间码。',
    sendFile: '微信无法把文件发到聊天。成绩仍保存在这里，请重试或更新微信。',
    openPage: '微信无法加载该页面。请检查网络后重试。',
  },
  notices: {
    soundUnreachable: '卡片的声音下载失败，请检查网络。',
    soundUnplayable: '微信在本机无法播放这个牌组的声音。请用浏览器打开房间，或请对方改用 MP3。',
    serverUnlisted:
      '服务器不在本小程序的合法域名中，已被微信拦截。请告知发布者，并暂用浏览器对战。',
  },
} satisfies Texts['wechat'];
