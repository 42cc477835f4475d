import { err, ok, type Result } from '../../core/result.ts';
import { wholeNumber } from '../../core/typed-text.ts';
import { splitPos } from '../../games/gomoku/notation.ts';
import { type OpeningSetup, openedGomoku } from '../../games/gomoku/opening.ts';
import { DEFAULT_SETUP, isBoardSize } from '../../games/gomoku/rules.ts';
import type { RecordRefusal } from './problems.ts';
import { parseSetup } from './setup-link.ts';
import type { Setup } from './tree.ts';

/** An address of the web app on any host, or a path of the mini program. */
export const OWN_LINK = /(?:#\/?|pages\/\w+\/)(?:gomoku|study)\/?\?(\S*)/;

export interface LinkedGame {
  readonly moves: readonly string[];
  readonly setup?: Setup | null;
  readonly size?: number;
  readonly rule?: string;
}

/** Takes what follows a link's question mark, in lower case. */
export function parseOwnLink(query: string): Result<LinkedGame, RecordRefusal> {
  // A full stop at the end belongs to the sentence around the link.
  const parameter = (name: string): string | undefined =>
    new RegExp(`(?:^|[&;])${name}=([\\w%,+.-]*)`).exec(query)?.[1]?.replace(/\.$/, '');
  if (parameter('item') || parameter('game')) return err({ cause: 'deviceLink' });
  const [rule, typedSize, opening, steps] = ['rule', 'size', 'opening', 'steps'].map(parameter);
  const size = typedSize ? wholeNumber(typedSize) : undefined;
  if (size !== undefined && !isBoardSize(size)) return err({ cause: 'badSize', found: typedSize });
  if (!steps) {
    const pos = (parameter('moves') ?? '').replace(/%20|%2c|\+/g, ' ');
    const [black, white, turn] = ['black', 'white', 'turn'].map(parameter);
    const stones = parseSetup({ black, white, turn }, size ?? DEFAULT_SETUP.size);
    if (!stones.ok) return err({ cause: 'badPoint', found: stones.error });
    return ok({ moves: splitPos(pos), setup: stones.value, size, rule });
  }
  // The rules refuse a name that is not one of theirs.
  const setup = { rule: rule || DEFAULT_SETUP.rule, size: size ?? DEFAULT_SETUP.size, opening };
  const moves = movesAmong(steps.split('.'), setup as OpeningSetup);
  return moves.ok ? ok({ ...setup, moves: moves.value }) : moves;
}

/** Only the opening rule can tell a stone from an offer, a colour or a number. */
function movesAmong(
  steps: readonly string[],
  setup: OpeningSetup,
): Result<readonly string[], RecordRefusal> {
  let state = openedGomoku.start(setup);
  let found: string | undefined = setup.opening ?? setup.rule;
  for (const step of steps) {
    if (!state.ok) break;
    state = openedGomoku.apply(state.value, step);
    found = step;
  }
  return state.ok ? ok(state.value.position.moves) : err({ cause: 'badOpening', found });
}
