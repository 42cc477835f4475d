import { isSame } from '../../core/json.ts';
import { at, unique } from '../../core/list.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { UPRIGHT } from '../../games/gomoku/orientation.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import { turned } from './moved-points.ts';
import { MAX_NODES, type RecordRefusal, type RecordWarning } from './problems.ts';
import type { GameRecord } from './record.ts';
import { resultOf } from './sgf-writer.ts';
import {
  addNode,
  countMoves,
  isBlank,
  lineFrom,
  NO_SETUP,
  PARAGRAPH_BREAK,
  type Property,
  type RecordNode,
  type Setup,
  walk,
} from './tree.ts';

export interface Merged {
  readonly record: GameRecord;
  readonly warnings: readonly RecordWarning[];
}

/**
 * Makes one tree of many games. Lines that start alike become one as far as they agree, and no
 * comment or label is lost. The first game keeps its main line, its rule and its details. A
 * refusal has the place of the game at fault.
 */
export function mergeGames(
  games: readonly GameRecord[],
): Result<Merged, RecordRefusal & { readonly game: number }> {
  const merger = new Merger(at(games, 0));
  for (let game = 1; game < games.length; game++) {
    const refusal = merger.add(at(games, game));
    if (refusal) return err({ ...refusal, game });
  }
  return ok({ record: merger.record, warnings: merger.warnings });
}

class Merger {
  readonly record: GameRecord;
  readonly warnings: RecordWarning[] = [];
  private nodes: number;
  /** Of each comment that has been added to. */
  private readonly paragraphs = new Map<RecordNode, Set<string>>();

  constructor(first: GameRecord) {
    this.record = turned(first, UPRIGHT);
    this.nodes = countMoves(this.record.root);
  }

  add(game: GameRecord): RecordRefusal | undefined {
    const { record } = this;
    const { size, root } = game;
    if (size !== record.size) return { cause: 'otherSize', found: `${size}×${size}` };
    this.checkRule(game);
    const path: RecordNode[] = [];
    let end: RecordNode | undefined;
    const enter = (node: RecordNode): void => {
      const parent = path[path.length - 1];
      const joined = parent ? this.follow(parent, node) : this.startFor(node);
      this.addNotes(joined, node);
      path.push(joined);
    };
    walk(root, enter, () => {
      const left = path.pop();
      end ??= left;
    });
    const caption = captionOf(game);
    if (end && caption !== captionOf(record)) this.addComment(end, caption);
    return this.nodes > MAX_NODES ? { cause: 'tooManyNodes' } : undefined;
  }

  private checkRule({ rule, stated }: GameRecord): void {
    const isMeant = stated.rule || rule !== DEFAULT_SETUP.rule;
    const warning = { code: 'otherRule', rule, kept: this.record.rule } as const;
    if (isMeant && rule !== warning.kept && !this.warnings.some((each) => isSame(each, warning)))
      this.warnings.push(warning);
  }

  /** A game that starts from other stones gets a branch that sets them up. */
  private startFor({ setup }: RecordNode): RecordNode {
    const { root } = this.record;
    if (isSameSetup(setup, root.setup)) return root;
    const { black, white, toMove } = setup ?? NO_SETUP;
    const before = root.setup ?? NO_SETUP;
    const stones = [...black, ...white];
    const empty = [...before.black, ...before.white].filter((point) => !stones.includes(point));
    const start = { black, white, empty, toMove: toMove ?? (before.toMove && 'black') };
    return this.follow(root, { move: null, setup: start });
  }

  private follow(parent: RecordNode, step: Pick<RecordNode, 'move' | 'setup'>): RecordNode {
    if (isBlank(step)) return parent;
    const known = childLike(parent, step);
    if (known) return known;
    const { root, result } = this.record;
    // A game that has ended does not grow longer. An empty node ends its main line.
    if (result && parent.children.length === 0 && lineFrom(root).pop() === parent)
      addNode(parent, null);
    this.nodes++;
    return Object.assign(addNode(parent, step.move), { setup: step.setup });
  }

  private addNotes(node: RecordNode, { comment, labels, otherProperties }: RecordNode): void {
    this.addComment(node, comment);
    if (labels.length > 0) {
      const byContent = [...node.labels, ...labels].map(
        (each) => [JSON.stringify(each), each] as const,
      );
      node.labels = Array.from(new Map(byContent).values());
    }
    if (otherProperties.length > 0)
      node.otherProperties = joinProperties([...node.otherProperties, ...otherProperties]);
  }

  /** A comment that the node has already is not repeated, so a second merge changes nothing. */
  private addComment(node: RecordNode, comment: string): void {
    if (!comment || !node.comment) {
      node.comment ||= comment;
      return;
    }
    const known = this.paragraphs.get(node) ?? new Set(node.comment.split(PARAGRAPH_BREAK));
    const before = known.size;
    for (const paragraph of comment.split(PARAGRAPH_BREAK)) known.add(paragraph);
    if (known.size > before) node.comment += PARAGRAPH_BREAK + comment;
    this.paragraphs.set(node, known);
  }
}

/** It also looks past the nodes that hold only a comment. */
function childLike(
  parent: RecordNode,
  step: Pick<RecordNode, 'move' | 'setup'>,
): RecordNode | undefined {
  const candidates = [...parent.children];
  for (const child of candidates) {
    const { move, setup } = child;
    const isSameMove = move?.point === step.move?.point && move?.colour === step.move?.colour;
    if (isSameMove && isSameSetup(setup, step.setup)) return child;
    if (isBlank(child)) for (const below of child.children) candidates.push(below);
  }
  return undefined;
}

function isSameSetup(one: Setup | null, other: Setup | null): boolean {
  const sorted = (setup: Setup | null): unknown => {
    const { black, white, empty, toMove } = setup ?? NO_SETUP;
    return [[...black].sort(), [...white].sort(), [...empty].sort(), toMove];
  };
  return one === other || isSame(sorted(one), sorted(other));
}

/** SGF allows each name once in a node. */
function joinProperties(properties: readonly Property[]): Property[] {
  const joined = new Map<string, readonly string[]>();
  for (const { name, values } of properties)
    joined.set(name, unique([...(joined.get(name) ?? []), ...values]));
  return Array.from(joined, ([name, values]) => ({ name, values }));
}

/** A tree has one header, so the details of the other games become comments. */
function captionOf(game: GameRecord): string {
  const { title, black, white, event, place, date } = game.info;
  const players = (black || white) && `${black || '?'} – ${white || '?'}`;
  return [title, players, event, place, date, resultOf(game)].filter(Boolean).join(', ');
}
