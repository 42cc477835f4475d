import type { Expected } from '../../config/config.ts';
import type { Texts } from '../texts.ts';

function describeExpected(expected: Expected): string {
  switch (expected.kind) {
    case 'object':
      return '{ }で囲んだオブジェクト';
    case 'text':
      return `${expected.min}〜${expected.max}文字の文字列`;
    case 'integer':
      return `${expected.min}〜${expected.max}の整数`;
    case 'upToMax':
      return `${expected.min}〜${expected.max}の整数（"memory.id.max"以下）`;
    case 'picture':
      return `1〜${expected.max}の整数（${expected.deck}デッキの絵の番号）`;
    case 'oneOf':
      return `${expected.names.join('、')}のいずれか`;
  }
}

export default {
  tooBig: ({ kilobytes }) => `ファイルが${kilobytes}kBを超えています`,
  notUnicode: () => 'ファイルはUTF-8で保存してください',
  syntax: ({ line, reason }) =>
    `${line ? `${line}行目が` : ''}正しいJSONではありません（${reason}）`,
  unknownKey: ({ key, known }) =>
    `"${key}"というキーはありません（この階層で使えるのは${known.join('、')}です）`,
  mismatch: ({ key, expected, found }) =>
    `${key ? `"${key}"` : 'ファイル'}は${describeExpected(expected)}にしてください（現在は${found}）`,
} satisfies Texts['config'];
