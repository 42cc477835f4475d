import type { Weights } from '../../src/engine/pattern-model/layout.ts';

/** The source of a list of numbers, wrapped to the formatter's width. */
function formatNumbers(numbers: ArrayLike<number>, indent = ''): string {
  const lines = `${Array.from(numbers).join(',')},`.match(/.{1,95},/g) ?? [];
  return `[\n${lines.map((line) => `${indent}  ${line}\n`).join('')}${indent}]`;
}

/** The source of a module that exports one list of numbers. */
export function formatListModule(name: string, comment: string, list: ArrayLike<number>): string {
  return `// ${comment}

// biome-ignore format: generated
export const ${name}: readonly number[] = ${formatNumbers(list)};
`;
}

export function formatPatternWeights({ parts, heads, contexts }: Weights): string {
  const lists = Object.entries({ parts, heads, contexts }).map(
    ([name, values]) => `  ${name}: ${formatNumbers(values, '  ')},\n`,
  );
  return `// Written by \`npm run engine -- fit\`. layout.ts says what the numbers mean.
import type { Weights } from './layout.ts';

// biome-ignore format: generated
export const WEIGHTS: Weights = {
${lists.join('')}};
`;
}
