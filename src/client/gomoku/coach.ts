// The coach needs no engine: it sees fours and threes by the rules, and short wins by trying them all.
import * as v from 'valibot';
import { movesThatStopFours, shortestWin } from '../../analysis/shortest-win.ts';
import { opponent } from '../../games/gomoku/board.ts';
import { type Position, play } from '../../games/gomoku/position.ts';
import { type Threat, threatsOf } from '../../games/gomoku/threats.ts';
import type { Learner } from '../learners/learner.ts';

/** A five, an open four or a four-three loses "at once". */
const AT_ONCE = { maxLength: 3, nodes: 20_000 };

export function wantsCoach(learner: Learner): boolean {
  return learner.entry('choices', 'coach', v.boolean()) ?? false;
}

export function chooseCoach(learner: Learner, coach: boolean): void {
  learner.note('choices', { coach });
}

/** Gives the opponent's win after a move, unless every other move would lose as well. */
export function refutationOf(position: Position, move: string): readonly string[] | undefined {
  const after = play(position, move);
  const line = after.ok && !after.value.ending && shortestWin(after.value, 'vcf', AT_ONCE);
  if (!Array.isArray(line)) return undefined;
  const [own] = threatsOf(position, position.toMove);
  return own?.kind === 'four' || movesThatStopFours(position, AT_ONCE).length > 0
    ? line
    : undefined;
}

/** The threats that decide this turn: a four before a three, and one's own before the opponent's. */
export function urgentThreats(
  position: Position,
): { isOwn: boolean; threats: Threat[] } | undefined {
  const [own, other] = [position.toMove, opponent(position.toMove)].map((colour) =>
    threatsOf(position, colour),
  );
  return (['four', 'three'] as const)
    .flatMap((kind) =>
      [own, other].map((all = []) => ({
        isOwn: all === own,
        threats: all.filter((threat) => threat.kind === kind),
      })),
    )
    .find(({ threats }) => threats.length > 0);
}
