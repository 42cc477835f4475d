import { splitPos } from '../../games/gomoku/notation.ts';
import type { Rule } from '../../games/gomoku/rules.ts';
import { MAX_NODES } from './problems.ts';
import { type GameInfo, type GameRecord, type GameResult, treeOf } from './record.ts';
import { type RecordNode, walk } from './tree.ts';

/** Past this many nodes of a file, a game that is only a line of moves is held as text. */
const ROOMY_NODES = 50_000;

/** Gives a function that takes the games of one file, until their trees have too many nodes. */
export function gameHolder(): (game: GameRecord) => GameRecord | undefined {
  let nodes = 0;
  return (game) => {
    const pos = nodes > ROOMY_NODES ? plainLineOf(game.root) : undefined;
    if (pos !== undefined) return new LineRecord(game, pos);
    walk(game.root, ({ parent }) => {
      if (parent) nodes++;
    });
    return nodes > MAX_NODES ? undefined : game;
  };
}

/** Gives a tree as a pos, if that and the root's comment are all that it holds. */
export function plainLineOf(root: RecordNode): string | undefined {
  const points: string[] = [];
  for (let node: RecordNode | undefined = root; node; node = node.children[0]) {
    const { move, setup, comment, labels, otherProperties, children } = node;
    if (setup || labels.length + otherProperties.length > 0 || children.length > 1)
      return undefined;
    if (node === root) continue;
    if (comment || move?.colour !== (points.length % 2 === 0 ? 'black' : 'white')) return undefined;
    points.push(move.point);
  }
  return points.join('');
}

/**
 * A game of a database, which holds its one line of play as text. Its tree is made anew whenever it
 * is asked for, so it can be written or packed, but not edited.
 */
class LineRecord implements GameRecord {
  readonly size: number;
  readonly rule: Rule;
  readonly result: GameResult | null;
  readonly stated: GameRecord['stated'];
  readonly countsFromTop: boolean | undefined;
  readonly info: GameInfo;
  readonly #pos: string;
  readonly #comment: string;

  constructor({ size, rule, result, stated, countsFromTop, info, root }: GameRecord, pos: string) {
    this.size = size;
    this.rule = rule;
    this.result = result;
    this.stated = stated;
    this.countsFromTop = countsFromTop;
    this.info = info;
    this.#pos = pos;
    this.#comment = root.comment;
  }

  get root(): RecordNode {
    return treeOf(splitPos(this.#pos), { comment: this.#comment });
  }
}
