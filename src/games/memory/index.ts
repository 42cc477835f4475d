// The `pairfive/memory` entry point. Whatever is exported here is promised to stay.
export type { Game, Seat, Status } from '../../core/game.ts';
export { type Random, seededRandom } from '../../core/random.ts';
export type { Result } from '../../core/result.ts';
export { type Card, deal, type Pair, twins } from './cards.ts';
export { type MemoryView, memory } from './game.ts';
export { compactLayout, gridLayout, type Layout, type LayoutRefusal } from './layout.ts';
export { par } from './odds.ts';
export { type Flip, flip, type MemorySetup, type MemoryState, Outcome } from './rules.ts';
export { score, type Tally } from './score.ts';
