import * as v from 'valibot';
import { opponent } from '../../games/gomoku/board.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { type Threat, threatsOf } from '../../games/gomoku/threats.ts';
import type { Learner } from '../learners/learner.ts';

export function wantsCoach(learner: Learner): boolean {
  return learner.entry('choices', 'coach', v.boolean()) ?? false;
}

export function chooseCoach(learner: Learner, coach: boolean): void {
  learner.note('choices', { coach });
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
