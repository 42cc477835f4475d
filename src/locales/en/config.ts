import type { ConfigProblem, Expected } from '../../config/config.ts';

type Wording = {
  readonly [Code in ConfigProblem['code']]: (
    problem: ConfigProblem & { readonly code: Code },
  ) => string;
};

/** Why a configuration is refused, as a part of a sentence. */
const texts: Wording = {
  tooBig: ({ kilobytes }) => `the file is larger than ${kilobytes} kB`,
  notUnicode: () => 'the file must be saved as UTF-8',
  syntax: ({ line, reason }) => `not valid JSON${line ? ` at line ${line}` : ''}: ${reason}`,
  unknownKey: ({ key, known }) =>
    `"${key}" is not a known key (at that level there are ${known.join(', ')})`,
  mismatch: ({ key, expected, found }) =>
    `${key ? `"${key}"` : 'the file'} must be ${describeExpected(expected)}, not ${found}`,
};

function describeExpected(expected: Expected): string {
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

declare module '../texts.ts' {
  interface Texts {
    config: typeof texts;
  }
}

export default texts;
