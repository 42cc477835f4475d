import type { Texts } from '../texts.ts';

export default {
  tooOld: 'このブラウザーは古すぎます。更新してください。',
  openOutside:
    'WeChatではファイルを保存できないことがあります。ダウンロードするには、⋯をタップしてブラウザーで開いてください。',
  staysBehind: {
    library:
      'ゲームとデッキはWeChatに残ります。持ち出すには、そのリンクをブラウザーで開いてください。リンクに写真と音声は含まれません。',
    race: 'このレースはWeChatに残ります。結果はスクリーンショットで保存し、次のレースはブラウザーで始めてください。',
  },
} satisfies Texts['browser'];
