import type { Game } from '../../../core/game.ts';
import { ok } from '../../../core/result.ts';
import { type MemoryView, memory } from '../../../games/memory/game.ts';
import type { MemorySetup, MemoryState } from '../../../games/memory/rules.ts';
import type { Skips } from '../../skips.ts';

export const SKIPS: Skips = { pass: 'pass', breakOff: 'breakOff' };

/** Memory with two more moves, by which a room plays past someone who has left. */
export const memoryWithSkips: Game<MemorySetup, MemoryState, MemoryView> = {
  ...memory,
  apply(state, move) {
    if (move === SKIPS.pass) return ok({ ...state, seat: (state.seat + 1) % state.seats });
    if (move === SKIPS.breakOff) return ok({ ...state, open: [], lastTurned: null });
    return memory.apply(state, move);
  },
};
