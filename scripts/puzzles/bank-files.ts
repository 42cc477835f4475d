import { writeFileSync } from 'node:fs';
import { range } from '../../src/core/list.ts';
import { LISTINGS } from '../../src/puzzles/bank.ts';
import { loadPuzzle } from '../../src/puzzles/load.ts';
import { formatPuzzle, type Puzzle } from '../../src/puzzles/puzzle.ts';
import { estimateRating } from './estimate.ts';

const FOLDER = new URL('../../src/puzzles/bank/', import.meta.url);

export async function readBank(): Promise<Puzzle[]> {
  const puzzles = await Promise.all(LISTINGS.map(({ id }) => loadPuzzle(id)));
  return puzzles.map((puzzle, place) => {
    if (!puzzle) throw new Error(`Puzzle ${LISTINGS[place]?.id} is missing or damaged.`);
    return puzzle;
  });
}

export function writeBank(unsorted: readonly Puzzle[]): void {
  const puzzles = unsorted.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  for (const digit of range(16).map((n) => n.toString(16))) {
    const part = puzzles.filter(({ id }) => id.startsWith(digit));
    const lines = part.map((puzzle) => `${puzzle.id} ${formatPuzzle(puzzle)}`);
    write(`part-${digit}.ts`, 'an id, and a puzzle as `formatPuzzle` writes it', lines);
  }
  const groups = new Map<string, string>();
  for (const puzzle of puzzles) {
    const group = `${puzzle.kind} ${puzzle.position.rule[0]} ${estimateRating(puzzle)} `;
    groups.set(group, (groups.get(group) ?? group) + puzzle.id);
  }
  write('list.ts', "a kind, a rule's initial, a rating and the ids", [...groups.values()].sort());
}

function write(name: string, eachLine: string, lines: readonly string[]): void {
  const heading = `// Made by \`npm run puzzles\`. Each line has ${eachLine}.`;
  writeFileSync(new URL(name, FOLDER), `${heading}\nexport default \`\n${lines.join('\n')}\n\`;\n`);
}
