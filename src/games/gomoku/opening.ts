import type { Game, Seat } from '../../core/game.ts';
import { isOneOf, range } from '../../core/list.ts';
import { err, ok, type Result, unwrap } from '../../core/result.ts';
import { type Board, type Colour, isEmpty, opponent, pointsOf } from './board.ts';
import { type GomokuView, gomoku } from './game.ts';
import { formatPoint, parsePoint } from './notation.ts';
import {
  type Area,
  OPENING_NAMES,
  OPENING_RULES,
  type OpeningName,
  type Step,
  suits,
} from './opening-rules.ts';
import { type Position, play, startPosition } from './position.ts';
import type { GomokuSetup } from './rules.ts';
import { symmetriesOf } from './symmetry.ts';

export interface OpeningSetup extends GomokuSetup {
  /** Without one, Black simply starts. */
  readonly opening?: OpeningName;
}

/** A step of an opening rule that a new stone does not explain. */
export interface Decision {
  readonly seat: Seat;
  readonly kind: 'swap' | 'keep' | 'detour' | 'offer' | 'pick';
  /** The colour that the seat then holds, the detour, or the point. */
  readonly move: string;
}

export interface OpeningState {
  readonly position: Position;
  /** Those that are left. Play is free after the last. */
  readonly steps: readonly Step[];
  readonly colours: readonly Colour[];
  readonly lastSeat: Seat;
  /** How many fifth moves are to be offered, and those that have been. */
  readonly count: number;
  readonly offers: readonly string[];
  readonly decisions: readonly Decision[];
}

/** What the opening rule asks of the seat to act. */
export interface OpeningTask {
  readonly kind: Step['kind'];
  /** All that may be played: points, colours, numbers or a detour. */
  readonly moves: readonly string[];
  readonly area: Area | null;
  readonly count: number;
  readonly offers: readonly string[];
  /** Whether the opponent will pick a colour before this player's next turn. */
  readonly invitesSwap: boolean;
}

export interface OpeningView extends GomokuView {
  readonly task: OpeningTask | null;
  /** What the seat that acted last has decided since the other one acted. */
  readonly decisions: readonly Decision[];
}

/** Gomoku with an opening rule. Seat 0 starts, and is Black until a swap. */
export const openedGomoku: Game<OpeningSetup, OpeningState, OpeningView> = {
  start(setup) {
    const { opening } = setup;
    const position = startPosition(setup);
    if (!position.ok) return position;
    if (opening !== undefined && !(isOneOf(OPENING_NAMES, opening) && suits(opening, setup)))
      return err('badOpening');
    const steps = opening ? OPENING_RULES[opening].steps : [];
    return ok({
      position: position.value,
      steps,
      colours: ['black', 'white'],
      lastSeat: 0,
      count: 0,
      offers: [],
      decisions: [],
    });
  },
  seatCount: ({ colours }) => colours.length,
  status(state) {
    const { ending } = state.position;
    if (!ending) return { kind: 'playing', seat: seatToAct(state) };
    return { kind: 'over', winners: ending.winner ? [state.colours.indexOf(ending.winner)] : [] };
  },
  apply,
  view(state) {
    const view = gomoku.view(state.position);
    const task = taskOf(state);
    const { colours, decisions } = state;
    return { ...view, colours, canPass: view.canPass && !task, task, decisions };
  },
};

function seatToAct({ steps: [step], colours, position, lastSeat }: OpeningState): Seat {
  if (step?.kind === 'count' || (step?.kind === 'stone' && step.again)) return lastSeat;
  if (step?.kind === 'colour' || step?.kind === 'pick') return 1 - lastSeat;
  return colours.indexOf(position.toMove);
}

function apply(state: OpeningState, move: string): Result<OpeningState> {
  const [step, ...steps] = state.steps;
  const lastSeat = seatToAct(state);
  const next = { ...state, steps, lastSeat, decisions: decisionsAfter(state, lastSeat, move) };
  if (step && !movesFor(step, state).includes(move)) return err('againstOpening');
  switch (step?.kind) {
    case 'colour': {
      if (move === step.or?.move) return ok({ ...next, steps: step.or.steps });
      const taken = move === 'black' ? 'black' : 'white';
      return ok({
        ...next,
        colours: [0, 1].map((seat) => (seat === lastSeat ? taken : opponent(taken))),
      });
    }
    case 'count':
      return ok({ ...next, count: Number(move) });
    case 'offer': {
      const offers = [...state.offers, move];
      const isDone = offers.length === (step.count ?? state.count);
      return ok({ ...next, offers, steps: isDone ? steps : state.steps });
    }
    default: {
      const position = play(state.position, move);
      return position.ok ? ok({ ...next, position: position.value, offers: [] }) : position;
    }
  }
}

function decisionsAfter(state: OpeningState, seat: Seat, move: string): readonly Decision[] {
  const [step] = state.steps;
  const earlier = state.decisions.filter((decision) => decision.seat === seat);
  if (!step || step.kind === 'stone' || step.kind === 'count') return earlier;
  if (step.kind !== 'colour') return [...earlier, { seat, kind: step.kind, move }];
  const kind = move === step.or?.move ? 'detour' : move === state.colours[seat] ? 'keep' : 'swap';
  return [...earlier, { seat, kind, move }];
}

function taskOf(state: OpeningState): OpeningTask | null {
  const [step, ...later] = state.steps;
  if (!step) return null;
  const handover = later.find((each) => each.kind !== 'count' && !('again' in each));
  return {
    kind: step.kind,
    moves: movesFor(step, state),
    area: (step.kind === 'stone' && step.area) || null,
    count: (step.kind === 'offer' && step.count) || state.count,
    offers: state.offers,
    invitesSwap: handover?.kind === 'colour',
  };
}

function movesFor(step: Step, { position: { board }, offers }: OpeningState): readonly string[] {
  switch (step.kind) {
    case 'stone':
      return emptyPoints(board, step.area);
    case 'colour':
      return ['black', 'white', ...(step.or ? [step.or.move] : [])];
    case 'count':
      return range(step.max).map((n) => `${n + 1}`);
    case 'offer': {
      const alike = symmetriesOf(board).flatMap((moved) =>
        offers.map((offer) => formatPoint(moved(unwrap(parsePoint(offer))))),
      );
      return emptyPoints(board).filter((point) => !alike.includes(point));
    }
    case 'pick':
      return offers;
  }
}

function emptyPoints(board: Board, area?: Area): string[] {
  const centre = (board.size - 1) / 2;
  return pointsOf(board)
    .filter((point) => {
      const distance = Math.max(Math.abs(point.column - centre), Math.abs(point.row - centre));
      return (
        isEmpty(board, point) && (!area || distance <= area.radius === (area.side === 'inside'))
      );
    })
    .map(formatPoint);
}
