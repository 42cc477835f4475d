import { listingOf } from './bank.ts';
import { type Puzzle, parsePuzzle } from './puzzle.ts';

/** Gives `undefined` if there is no such puzzle, and rejects if its part cannot be fetched. */
export async function loadPuzzle(id: string): Promise<Puzzle | undefined> {
  if (!listingOf(id)) return undefined;
  const part: { default: string } = await import(`./bank/part-${id[0]}.ts`);
  const line = part.default.split('\n').find((each) => each.startsWith(id));
  const puzzle = parsePuzzle(line?.slice(id.length + 1) ?? '');
  return puzzle && { ...puzzle, id };
}
