import { writeFileSync } from 'node:fs';
import type { Weights } from '../../src/engine/model.ts';

export function writeWeights(file: string, { parts, heads, contexts }: Weights): void {
  const lists = Object.entries({ parts, heads, contexts }).map(([name, values]) => {
    const lines = `${Array.from(values).join(',')},`.match(/.{1,95},/g) ?? [];
    return `  ${name}: [\n${lines.map((line) => `    ${line}\n`).join('')}  ],\n`;
  });
  writeFileSync(
    file,
    `// Written by \`npm run engine -- fit\`. model.ts says what the numbers mean.
import type { Weights } from './model.ts';

// biome-ignore format: generated
export const WEIGHTS: Weights = {
${lists.join('')}};
`,
  );
}
