import type { Localized } from '../../locales/languages.ts';

/** The words that only WeChat needs. */
const en = {
  vibration: 'Vibration',
  decksBlurb: 'From a word list',
  /** WeChat allows these four characters. */
  resultButtons: { confirmText: 'New', cancelText: 'View' },
  roomCard: (game: string) => `${game}: come and play`,
  sendCard: 'Send to a friend',
  copyLink: 'Copy the link',
  qr: 'QR code of the link',
  fileFailed: 'The file could not be written: storage is full.',
  invitation: (game: string) => `${game}: carry on from here`,
};

export const WECHAT_TEXTS: Localized<typeof en> = {
  en,
  zh: {
    vibration: '振动',
    decksBlurb: '粘贴词表就能玩',
    resultButtons: { confirmText: '再来一局', cancelText: '查看棋盘' },
    roomCard: (game) => `${game}：等你来玩`,
    sendCard: '发给好友',
    copyLink: '复制链接',
    qr: '链接的二维码',
    fileFailed: '存储空间已满，无法写入文件。',
    invitation: (game) => `${game}：来看看这一局`,
  },
};
