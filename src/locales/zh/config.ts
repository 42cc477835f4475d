import type { Expected } from '../../config/config.ts';
import type { Texts } from '../texts.ts';

const texts: Texts['config'] = {
  tooBig: ({ kilobytes }) => `文件超过 ${kilobytes} kB`,
  notUnicode: () => '文件须以 UTF-8 编码保存',
  syntax: ({ line, reason }) => `${line ? `第 ${line} 行` : ''}不是有效的 JSON：${reason}`,
  unknownKey: ({ key, known }) => `没有 "${key}" 这个配置项（这一层可用：${known.join('、')}）`,
  mismatch: ({ key, expected, found }) =>
    `${key ? `"${key}" ` : '文件'}应为 ${describeExpected(expected)}，而不是 ${found}`,
};

function describeExpected(expected: Expected): string {
  switch (expected.kind) {
    case 'object':
      return '{ } 中的对象';
    case 'text':
      return `${expected.min} 到 ${expected.max} 个字符的文字`;
    case 'integer':
      return `${expected.min} 到 ${expected.max} 的整数`;
    case 'upToMax':
      return `${expected.min} 到 ${expected.max} 的整数（不大于 "memory.id.max"）`;
    case 'picture':
      return `1 到 ${expected.max} 的整数（${expected.deck} 的图片）`;
    case 'oneOf':
      return `${expected.names.join('、')} 之一`;
  }
}

export default texts;
