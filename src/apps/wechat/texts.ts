import type { Localized } from '../../play/language.ts';

/** The words that only WeChat needs. */
const en = {
  vibration: 'Vibration',
  decksBlurb: 'From a word list',
  /** WeChat allows these four characters. */
  resultButtons: { confirmText: 'New', cancelText: 'View' },
  invitation: (game: string) => `${game}: carry on from here`,
};

export const WECHAT_TEXTS: Localized<typeof en> = {
  en,
  zh: {
    vibration: '振动',
    decksBlurb: '粘贴词表就能玩',
    resultButtons: { confirmText: '再来一局', cancelText: '查看棋盘' },
    invitation: (game) => `${game}：来看看这一局`,
  },
};
