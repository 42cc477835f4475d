// An exhaustive search for short wins. It shares no code with the engine, and needs no worker.
import { at, unique } from '../core/list.ts';
import type { Goal } from '../engine/solver/goals.ts';
import { type Colour, opponent } from '../games/gomoku/board.ts';
import { formatPoint } from '../games/gomoku/notation.ts';
import type { Position } from '../games/gomoku/position.ts';
import { afterPass } from './questions.ts';
import { WindowBoard } from './window-board.ts';

export interface Effort {
  /** The attacker's moves, the five included. */
  readonly maxLength: number;
  readonly nodes: number;
}

/**
 * The shortest win of a kind against the longest defence, as a line that ends in a five. The engine
 * stops at its first proof, which is seldom the shortest; this search skips nothing, so its
 * lengths are exact, and `none` is a proof that there is no such win within `maxLength`.
 */
export function shortestWin(
  position: Position,
  kind: Goal,
  { maxLength, nodes }: Effort,
): string[] | 'none' | 'tooHard' {
  const search = new ThreatSearch(position, kind, nodes);
  const length = search.shortest(maxLength);
  const line = length <= maxLength ? search.line(length) : 'none';
  return search.nodesLeft < 0 ? 'tooHard' : line;
}

/** The legal moves after which the opponent has no win by fours. The player's own fours are among them. */
export function movesThatStopFours(position: Position, effort: Effort): string[] | 'tooHard' {
  const search = new ThreatSearch(afterPass(position), 'vcf', effort.nodes);
  const moves = search.movesThatStop(effort.maxLength);
  return search.nodesLeft < 0 ? 'tooHard' : moves;
}

/** The moves that could answer the opponent's four or three, forbidden ones included. */
export function repliesToThreat(position: Position): string[] {
  return new ThreatSearch(afterPass(position), 'vct', 0).replies();
}

/** Every attacking move makes a four or, in a VCT, leaves a three: a threat to win in two. */
class ThreatSearch {
  private readonly board: WindowBoard;
  private readonly attacker: Colour;
  private readonly defender: Colour;
  /** By position, the greatest length at which the attack is known to fail. */
  private readonly failures = new Map<number, number>();

  constructor(
    position: Position,
    private readonly kind: Goal,
    public nodesLeft: number,
  ) {
    this.board = new WindowBoard(position);
    this.attacker = position.toMove;
    this.defender = opponent(position.toMove);
  }

  /** More than `maxLength` if there is no win within it. */
  shortest(maxLength: number): number {
    let length = 1;
    while (length <= maxLength && this.attack(length) === undefined) length++;
    return length;
  }

  line(length: number): string[] {
    const { board, attacker, defender } = this;
    const name = this.nameOf;
    const move = this.attack(length);
    if (move === undefined) return [];
    if (length === 1) return [name(move)];
    return board.withStone(move, attacker, () => {
      const replies = unique([...board.cellsMaking(5, attacker), ...this.defences(true)]);
      const longest = replies.find(
        (cell) =>
          board.isAllowed(cell, defender) &&
          board.withStone(cell, defender, () => this.shortest(length - 2)) === length - 1,
      );
      if (longest === undefined) return [];
      const rest = board.withStone(longest, defender, () => this.line(length - 1));
      return [name(move), name(longest), ...rest];
    });
  }

  movesThatStop(length: number): string[] {
    const { board, defender } = this;
    const stops = (cell: number): boolean =>
      board.withStone(cell, defender, () => this.attack(length) === undefined) &&
      board.isAllowed(cell, defender);
    return board.emptyCells().filter(stops).map(this.nameOf);
  }

  replies(): string[] {
    const blocks = this.board.cellsMaking(5, this.attacker);
    return (blocks.length > 0 ? blocks : this.defences(false)).map(this.nameOf);
  }

  private readonly nameOf = (cell: number): string => formatPoint(at(this.board.points, cell));

  /** A move that wins within `length` moves. */
  private attack(length: number): number | undefined {
    const { board, attacker, defender } = this;
    const [five] = board.cellsMaking(5, attacker);
    if (five !== undefined || length < 2) return five;
    if ((this.failures.get(board.hash) ?? 0) >= length) return undefined;
    const move = this.attacks(board.cellsMaking(5, defender), length).find(
      (cell) =>
        this.nodesLeft-- > 0 &&
        board.withStone(cell, attacker, () => this.isUnstoppable(length - 1)) &&
        board.isAllowed(cell, attacker),
    );
    if (move === undefined) this.failures.set(board.hash, length);
    return move;
  }

  private attacks(blocks: number[], length: number): number[] {
    if (blocks.length > 0) return blocks.length === 1 ? blocks : [];
    const fours = this.board.cellsMaking(4, this.attacker);
    if (this.kind === 'vcf' || length < 3) return fours;
    return unique([...fours, ...this.board.cellsMaking(3, this.attacker)]);
  }

  /** With the defender to move, and `length` moves left to the attacker. */
  private isUnstoppable(length: number): boolean {
    const { board, attacker, defender } = this;
    const fails = (cell: number) =>
      board.withStone(cell, defender, () => this.attack(length) !== undefined) ||
      !board.isAllowed(cell, defender);
    const fives = board.cellsMaking(5, attacker);
    if (fives.length > 0) return fives.length > 1 || fives.every(fails);
    const threat = this.kind === 'vct' && length > 1 ? this.attack(2) : undefined;
    // Under Renju a distant stone can make or lift a foul, so every reply is tried.
    return (
      threat !== undefined && fails(threat) && this.defences(board.rules.blackCanFoul).every(fails)
    );
  }

  /** Blocks first, and then the defender's own fours. */
  private defences(includesDistant: boolean): number[] {
    const { board, attacker, defender } = this;
    const distant = includesDistant ? board.emptyCells() : [];
    return unique([
      ...board.cellsMaking(4, attacker),
      ...board.cellsMaking(4, defender),
      ...distant,
    ]);
  }
}
