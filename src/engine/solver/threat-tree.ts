import { listCandidates } from '../candidates.ts';
import { CELL_BITS, CELLS } from '../cells.ts';
import { isForbidden } from '../fouls.ts';
import { RATING_UNIT } from '../model.ts';
import { MAKES_FOUR, MAKES_THREE } from '../patterns.ts';
import { POINTS_PER_LOGIT, WIN } from '../scores.ts';
import type { Search } from '../search.ts';
import { MAX_STONES } from '../side.ts';
import { scoreOnSight, UNDECIDED } from '../threats.ts';
import { cellsThatMaySpoil } from './defences.ts';

export interface Node {
  readonly hash: number;
  proof: number;
  /** Once it is proven: the most plies to the five. */
  plies: number;
  edges: Edge[];
  /** The attacks with no edge yet, as `doubt << CELL_BITS | cell`. Few of them will ever need one. */
  readonly untried: number[];
  /** The guess for a move that there is no doubt about. */
  readonly work: number;
}

export interface Edge {
  readonly cell: number;
  /** An attack's proof number counts so many times, which steers the work to likely moves. */
  readonly weight: number;
  /** The proof number until the move is tried. */
  readonly guess: number;
  node: Node | undefined;
}

/** What each position may spend on looking for a win by fours. */
const FOURS_NODES = 60;
/** A quiet attack that is rated further below the best than this, in log odds, is left out. */
const MAX_SHORTFALL = 8;
/** A four uses something up, so it is doubted as if it were rated this much lower. */
const FOUR_DOUBT = 0.3;

/** How the guesses follow the model. Each is a logarithm, or its slope against the model's log odds. */
const GUESS = {
  easeByLead: 0.3,
  defenceEase: 0.22,
  defenceEaseByShortfall: 0.5,
  attackWorkByDoubt: 0.3,
  attackWeight: 0.1,
  attackWeightByDoubt: 0.15,
};

/** Lists the moves of a position in a win by threats, with the model's guess at each one's work. */
export class Expander {
  private readonly list = new Int32Array(MAX_STONES);

  constructor(private readonly search: Search) {}

  /** The attacker wins by fours, or may try any likely move: `defence` finds out if it is a threat. */
  attack(): Node {
    const { board, fours } = this.search;
    let score = scoreOnSight(board, 0);
    if (score === UNDECIDED && board.them.fives === 0) score = fours.findWin(0, FOURS_NODES);
    if (score !== UNDECIDED) return score > 0 ? this.won(WIN - score) : this.failed();
    return this.attackAmong(listCandidates(board, this.list), MAX_SHORTFALL);
  }

  attackBy(cells: readonly number[]): Node {
    this.list.set(cells);
    return this.attackAmong(cells.length, Infinity);
  }

  /** A threat is a move that would win by fours after a pass. Only moves that may stop it are listed. */
  defence(): Node {
    const { board } = this.search;
    const score = scoreOnSight(board, 0);
    if (score !== UNDECIDED) return score < 0 ? this.won(WIN + score) : this.failed();
    const { fives, openFours } = board.them;
    if (fives + openFours > 0) {
      return this.defenceAmong(listCandidates(board, this.list), fives > 0 ? 2 : 4);
    }
    board.pass();
    const threat = this.winByFours();
    const cells = threat ? Array.from(cellsThatMaySpoil(board, threat)) : [];
    board.pass();
    this.list.set(cells);
    return threat ? this.defenceAmong(cells.length, threat.length + 3) : this.failed();
  }

  private winByFours(): number[] | undefined {
    const { fours, foursSolver } = this.search;
    const score = fours.findWin(0, FOURS_NODES);
    return score === UNDECIDED
      ? undefined
      : foursSolver.findLine((WIN - score) >> 1, 4 * FOURS_NODES);
  }

  private attackAmong(count: number, maxShortfall: number): Node {
    const { board, model } = this.search;
    const node = this.node(1, 0, workAt(model.estimate()));
    this.forEachLegal(count, (cell, shortfall) => {
      const threats = board.us.threatsAt(cell);
      if (shortfall > maxShortfall && !(threats & (MAKES_FOUR | MAKES_THREE))) return;
      const doubt = shortfall + (count > 1 && threats & MAKES_FOUR ? FOUR_DOUBT : 0);
      node.untried.push(((doubt * RATING_UNIT) << CELL_BITS) | cell);
    });
    addNextAttack(node);
    return node.edges.length > 0 ? node : this.failed();
  }

  /** `plies` is how long the defender lasts after any other move. */
  private defenceAmong(count: number, plies: number): Node {
    const work = workAt(-this.search.model.estimate()) * Math.exp(-GUESS.defenceEase);
    const node = this.node(1, plies, work);
    this.forEachLegal(count, (cell, shortfall) => {
      const guess = node.work * Math.exp(-GUESS.defenceEaseByShortfall * shortfall);
      node.edges.push({ cell, weight: 1, guess, node: undefined });
    });
    return node.edges.length > 0 ? node : this.won(plies);
  }

  /** Gives each legal cell of the list with how far it is rated below the best, in log odds. */
  private forEachLegal(count: number, use: (cell: number, shortfall: number) => void): void {
    const { board, model } = this.search;
    const { list } = this;
    if (count > 1) model.rate(list, count);
    let top = list[0]! >> CELL_BITS;
    for (let index = 1; index < count; index++) top = Math.max(top, list[index]! >> CELL_BITS);
    for (let index = 0; index < count; index++) {
      const cell = list[index]! & (CELLS - 1);
      if (!isForbidden(board, cell)) use(cell, (top - (list[index]! >> CELL_BITS)) / RATING_UNIT);
    }
  }

  private won(plies: number): Node {
    return this.node(0, plies, 0);
  }

  private failed(): Node {
    return this.node(Infinity, 0, 0);
  }

  private node(proof: number, plies: number, work: number): Node {
    return { hash: this.search.board.highHash >> 2, proof, plies, edges: [], untried: [], work };
  }
}

/** Gives the likeliest of the untried attacks an edge. The others would all cost more than it. */
export function addNextAttack({ edges, untried, work }: Node): void {
  if (untried.length === 0) return;
  const entry = Math.min(...untried);
  untried.splice(untried.indexOf(entry), 1);
  const doubt = (entry >> CELL_BITS) / RATING_UNIT;
  const weight = Math.exp(GUESS.attackWeight + GUESS.attackWeightByDoubt * doubt);
  edges.push({
    cell: entry & (CELLS - 1),
    weight,
    guess: work * Math.exp(GUESS.attackWorkByDoubt * doubt),
    node: undefined,
  });
}

/** The further ahead the attacker is, the less work is left. Being far behind says little, though. */
function workAt(score: number): number {
  return Math.exp(-GUESS.easeByLead * Math.max(-3, score / POINTS_PER_LOGIT));
}
