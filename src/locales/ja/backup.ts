import type { Texts } from '../texts.ts';

export default {
  backUp: 'バックアップ',
  restore: '復元',
  tasks: { saving: 'バックアップ中…', checking: 'ファイルを確認中…', restoring: '復元中…' },
  saved: (file, items) => `${items}件を${file}にバックアップしました。`,
  keepPrivate: 'ルームの席の情報も入っているので、このファイルは人に渡さないでください。',
  tooBigToSave: (maxMb) =>
    `バックアップできませんでした。ライブラリが上限の${maxMb}MBを超えています。写真の多いデッキを個別のファイルに保存してから、完全に削除してください。`,
  missingFiles: (files) => `画像や音声などのファイルが${files}個見つかりません。`,
  refused: (file, cause) => `${file}を復元できませんでした。${cause}。データは元のままです。`,
  causes: {
    unopened: () => 'ブラウザーで開けません',
    empty: () => '中身が空です',
    foreign: () => 'Pairfiveのバックアップではありません',
    newer: () => '新しいバージョンのPairfiveのものなので、先に更新してください',
    tooBig: (maxMb) => `上限の${maxMb}MBを超えています`,
    locked: () => 'パスワードがかかっています',
    damaged: (part) => (part ? `${part}が壊れています` : '壊れているか、途中で切れています'),
  },
  full: '保存領域がいっぱいか使えないため、復元が途中で止まりました。空きを作って、もう一度復元してください。',
  restored: (added, changed, same) => `追加${added}件、変更${changed}件、変更なし${same}件。`,
  added: (counts) => `追加：${counts}`,
  changed: (counts) => `変更：${counts}`,
  newerHere: (counts) =>
    `この端末のほうが新しいため、そのままにしたもの：${counts}。バックアップの内容に戻すには、ごみ箱で完全に削除してから、もう一度復元してください。`,
  rivals: (items) =>
    `この端末とバックアップの両方で変更されていた${items}件は、両方とも残しました。`,
  progress: 'ベスト記録などの学習記録を更新しました。',
  settings: '設定を復元しました。',
  seatsTaken: 'ルームの席を復元しました。',
  seatsKept: 'ルームの席は、バックアップのものではなく、この端末のものを使い続けます。',
} satisfies Texts['backup'];
