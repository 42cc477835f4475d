import { WIN } from '../scores.ts';
import type { Search } from '../search.ts';
import { AT_LEAST } from '../table.ts';
import { addNextAttack, type Edge, Expander, type Node } from './threat-tree.ts';

/** An attack is followed until it costs this much more than the next best, to spare switching. */
const PATIENCE = 1.25;
/** A proof is stored as if searched this deep, so that the table keeps it. */
const PROOF_DEPTH = 30;

/**
 * Victory by continuous threats, by depth-first proof-number search. A position's proof number
 * estimates the work left to prove it: 0 once it is won, and infinite once every threat has failed.
 * The attacker needs one move to win, so takes the least of its moves' numbers. The defender's
 * moves must all lose, so theirs add up. The board must hold the same position at each call.
 */
export class ThreatSolver {
  /** By the low half of the hash. Transpositions share a node. */
  private readonly nodes = new Map<number, Node>();
  private readonly expander: Expander;
  private readonly attacker: number;
  private readonly root: Node;
  private nodeLimit = 0;

  /** The win must start with one of `firstMoves`. The attacker may not have a five to make. */
  constructor(
    private readonly search: Search,
    firstMoves: readonly number[],
    /** It gives up at so many. Each takes about 650 bytes. */
    private readonly maxPositions: number,
  ) {
    this.expander = new Expander(search);
    this.attacker = search.board.toMove;
    this.root = this.expander.attackBy(firstMoves);
  }

  get isRefuted(): boolean {
    return this.root.proof === Infinity;
  }

  /** Goes on for so many more nodes. A win's line has the longest defence, as far as it was needed. */
  run(nodes: number): { score: number; line: number[] } | undefined {
    this.nodeLimit = this.search.budget.nodes + nodes;
    this.explore(this.root, Infinity);
    if (this.root.proof > 0) return undefined;
    const line: number[] = [];
    for (let edge = this.root.edges[0]; edge; edge = edge.node?.edges[0]) line.push(edge.cell);
    return { score: WIN - this.root.plies, line };
  }

  /** Works on a position until it is settled, or its proof number reaches the limit. */
  private explore(node: Node, limit: number): void {
    const { board, budget } = this.search;
    const isAttack = board.toMove === this.attacker;
    while (node.proof > 0 && node.proof < Infinity) {
      const [edge, edgeLimit] = isAttack ? chooseAttack(node, limit) : chooseDefence(node, limit);
      if (node.proof === 0) this.settle(node, edge, isAttack);
      if (node.proof === 0 || node.proof >= limit || this.mustPause()) return;
      board.play(edge.cell);
      budget.countNode();
      edge.node ??= this.nodeHere();
      // The margin keeps a rounding error from stopping the child at once, over and over.
      this.explore(edge.node, 1.001 * edgeLimit);
      board.undo();
    }
  }

  private mustPause(): boolean {
    const { budget } = this.search;
    return budget.isSpent || budget.nodes >= this.nodeLimit || this.nodes.size >= this.maxPositions;
  }

  private nodeHere(): Node {
    const { board } = this.search;
    const key = board.lowHash >> 2;
    const known = this.nodes.get(key);
    if (known?.hash === board.highHash >> 2) return known;
    const node = board.toMove === this.attacker ? this.expander.attack() : this.expander.defence();
    this.nodes.set(key, node);
    return node;
  }

  /** Keeps only the winning move, or the longest defence. The table gets the win for later searches. */
  private settle(node: Node, chosen: Edge, isAttack: boolean): void {
    const { board, table, model } = this.search;
    const pliesAfter = (edge: Edge): number => edge.node?.plies ?? 0;
    const kept = isAttack
      ? chosen
      : node.edges.reduce((a, b) => (pliesAfter(b) > pliesAfter(a) ? b : a));
    node.edges = [kept];
    node.untried.length = 0;
    node.plies = Math.max(node.plies, pliesAfter(kept) + 1);
    if (isAttack)
      table.store(board, 0, PROOF_DEPTH, AT_LEAST, WIN - node.plies, model.estimate(), kept.cell);
  }
}

function proofOf(edge: Edge): number {
  return edge.node ? edge.node.proof : edge.guess;
}

/** Updates the node's number. Gives the cheapest move, and the number at which to leave it. */
function chooseAttack(node: Node, limit: number): [Edge, number] {
  // Two edges are kept untried, so that the next best is known even when the first is chosen.
  if (node.edges.length < 2 || node.edges[node.edges.length - 2]!.node) addNextAttack(node);
  let best = node.edges[0]!;
  let least = Infinity;
  let next = Infinity;
  for (const edge of node.edges) {
    const proof = edge.weight * proofOf(edge);
    next = Math.min(next, Math.max(least, proof));
    if (proof >= least) continue;
    least = proof;
    best = edge;
  }
  node.proof = least;
  return [best, Math.min(limit, PATIENCE * next) / best.weight];
}

/** The same for the defender. The hardest move comes first, since it is the likeliest to hold. */
function chooseDefence(node: Node, limit: number): [Edge, number] {
  let hardest = node.edges[0]!;
  node.proof = 0;
  for (const edge of node.edges) {
    node.proof += proofOf(edge);
    if (proofOf(edge) > proofOf(hardest)) hardest = edge;
  }
  return [hardest, limit - (node.proof - proofOf(hardest))];
}
