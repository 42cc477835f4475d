import type { Texts } from '../texts.ts';

export default {
  /** WeChat allows four characters on each button of a dialog. */
  ok: 'OK',
  resultButtons: { confirmText: 'もう一局', cancelText: '盤を見る' },
  failures: {
    copyUndeclared:
      'このミニプログラムのプライバシー通知にクリップボードの記載がないため、リンクをコピーできませんでした。提供元に知らせ、「友だちに送る」かルームコードを使ってください。',
    copyRefused:
      'プライバシー通知に同意しなかったため、リンクをコピーできませんでした。もう一度タップして同意するか、「友だちに送る」を使ってください。',
    copy: 'WeChatでリンクをコピーできませんでした。「友だちに送る」かルームコードを使ってください。',
    sendFile:
      'WeChatでファイルをチャットに送れませんでした。結果は残っているので、もう一度試すか、WeChatを更新してください。',
    openPage: 'WeChatでそのページを読み込めませんでした。接続を確認して、もう一度お試しください。',
  },
  notices: {
    soundUnreachable: 'カードの音声を取得できませんでした。接続を確認してください。',
    soundUnplayable:
      'この端末のWeChatでは、このデッキの音声を再生できません。ルームをブラウザーで開くか、音声をMP3にしてもらってください。',
    serverUnlisted:
      'サーバーのドメインがこのミニプログラムに登録されていないため、WeChatが接続をブロックしています。提供元に知らせ、それまではブラウザーで遊んでください。',
  },
} satisfies Texts['wechat'];
