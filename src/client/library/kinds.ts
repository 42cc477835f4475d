import type { TextFile, Texts } from '../../locales/texts.ts';
import { describeDeck } from '../decks/describe.ts';
import { describeGomoku } from '../gomoku/describe.ts';
import { describeLearner } from '../learners/describe.ts';
import { describeMemory } from '../memory/describe.ts';
import { describeRace, describeRoom } from '../online/describe.ts';
import { describePuzzle } from '../puzzles/describe.ts';
import { describeSet } from '../puzzles/kept-sets.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';
import { describeStudy } from '../study/describe.ts';

export type ListedKind = keyof Texts['library']['kinds'];

/** Gives `undefined` for an item that cannot be read. */
type Describe = (item: Item, texts: Texts) => Description | undefined;

/** The kinds that the library lists. Items of other kinds, such as best results, are not shown. */
export const DESCRIBE: Record<ListedKind, Describe> = {
  memory: describeMemory,
  gomoku: describeGomoku,
  study: describeStudy,
  puzzles: describePuzzle,
  set: describeSet,
  learner: describeLearner,
  deck: describeDeck,
  room: describeRoom,
  race: describeRace,
};

/** The words that the descriptions are made of. */
export const TEXT_FILES: readonly TextFile[] = [
  'library',
  'memory',
  'gomoku',
  'study',
  'puzzles',
  'progress',
  'online',
];

export function isListed(item: Item): item is Item & { readonly kind: ListedKind } {
  return Object.keys(DESCRIBE).includes(item.kind);
}
