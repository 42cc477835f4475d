import type { ConfigProblem, Expected } from './config.ts';
import type { Language } from './language.ts';

type Wording = {
  readonly [Code in ConfigProblem['code']]: (
    problem: ConfigProblem & { readonly code: Code },
  ) => string;
};

const en: Wording = {
  tooBig: ({ kilobytes }) => `the file is larger than ${kilobytes} kB`,
  notUnicode: () => 'the file must be saved as UTF-8',
  syntax: ({ line, reason }) => `not valid JSON${line ? ` at line ${line}` : ''}: ${reason}`,
  unknownKey: ({ key, known }) =>
    `"${key}" is not a known key (at that level there are ${known.join(', ')})`,
  mismatch: ({ key, expected, found }) =>
    `${key ? `"${key}"` : 'the file'} must be ${inEnglish(expected)}, not ${found}`,
};

function inEnglish(expected: Expected): string {
  switch (expected.kind) {
    case 'object':
      return 'an object in { }';
    case 'text':
      return `text of ${expected.min} to ${expected.max} characters`;
    case 'integer':
      return `an integer from ${expected.min} to ${expected.max}`;
    case 'upToMax':
      return `an integer from ${expected.min} to ${expected.max} (no greater than "memory.id.max")`;
    case 'picture':
      return `an integer from 1 to ${expected.max} (the ${expected.deck} deck's pictures)`;
    case 'oneOf':
      return `one of ${expected.names.join(', ')}`;
  }
}

const zh: Wording = {
  tooBig: ({ kilobytes }) => `文件超过 ${kilobytes} kB`,
  notUnicode: () => '文件须以 UTF-8 编码保存',
  syntax: ({ line, reason }) => `${line ? `第 ${line} 行` : ''}不是有效的 JSON：${reason}`,
  unknownKey: ({ key, known }) => `没有 "${key}" 这个配置项（这一层可用：${known.join('、')}）`,
  mismatch: ({ key, expected, found }) =>
    `${key ? `"${key}" ` : '文件'}应为 ${inChinese(expected)}，而不是 ${found}`,
};

function inChinese(expected: Expected): string {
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

/** Why a configuration is refused, as a part of a sentence. */
export function describeConfigProblem(problem: ConfigProblem, language: Language): string {
  // TypeScript cannot see that each code's wording gets a problem of that code.
  const word = { en, zh }[language][problem.code] as (problem: ConfigProblem) => string;
  return word(problem);
}
