import { err, ok } from '../../core/result.ts';
import type { Colour } from '../../games/gomoku/board.ts';
import { PASS } from '../../games/gomoku/notation.ts';
import { isBoardSize } from '../../games/gomoku/rules.ts';
import { sharedMove } from './grid.ts';
import {
  MAX_GAMES,
  MAX_MOVES,
  MAX_NODES,
  MAX_VALUES,
  MAX_WARNINGS,
  placeIn,
  type RecordRefusal,
  type Warn,
} from './problems.ts';
import type { Draft, Drafts } from './reading.ts';
import type { GameInfo } from './record.ts';
import { type PlacedProperty, sgfTokens } from './sgf-syntax.ts';
import { GO, INFO_PROPERTIES, parseSgfPoint, parseSgfPoints, parseSgfText } from './sgf-values.ts';
import { ruleInTitle } from './stated.ts';
import { addNode, type Label, MARKS, NO_SETUP, type Property, type RecordNode } from './tree.ts';

const COLOURS = new Map<string, Colour>([
  ['B', 'black'],
  ['W', 'white'],
]);
const SETUP_LISTS = new Map<string, 'black' | 'white' | 'empty'>([
  ['AB', 'black'],
  ['AW', 'white'],
  ['AE', 'empty'],
]);
const SHAPES = new Map(Object.entries(MARKS));
/** A short file could make millions of marks of rectangles. Later ones are carried, and not shown. */
const MAX_RECTANGLE_MARKS = 100_000;
/** These describe the file and not the game, so a writer states its own. */
const FILE_PROPERTIES = ['FF', 'GM', 'CA', 'SZ'];

export function readSgf(text: string, assumedSize: number, warn: Warn): Drafts {
  const excess = text.length > MAX_NODES && excessIn(text);
  return excess ? err(excess) : ok(draftsIn(text, assumedSize, warn));
}

function* draftsIn(
  text: string,
  assumedSize: number,
  warn: Warn,
): Generator<Draft | RecordRefusal> {
  const builder = new Builder(text, assumedSize);
  const branchPoints: (RecordNode | null)[] = [];
  let warnings = 0;
  for (const token of sgfTokens(text)) {
    if (token.kind === 'refusal') return yield token.refusal;
    if (token.kind === 'open') branchPoints.push(builder.node);
    else if (token.kind === 'close') builder.node = branchPoints.pop() ?? null;
    else if (token.kind === 'node') builder.add(token.properties);
    // Finding a place takes a pass over the text.
    else if ('offset' in token && ++warnings <= MAX_WARNINGS) {
      warn({ code: token.kind, place: placeIn(text, token.offset) });
    }
    if (builder.refusal) return yield builder.refusal;
    if (!builder.node) for (const draft of builder.drafts.splice(0)) yield draft;
  }
  if (builder.hasGo) warn({ code: 'goGame' });
  for (const draft of builder.drafts) yield draft;
}

/** Counts before anything is built, so that a file past the limits is refused in little memory. */
function excessIn(text: string): RecordRefusal | undefined {
  let [games, nodes, nodesOfGame, depth] = [0, 0, 0, 0];
  let isRoot = true;
  for (const token of sgfTokens(text)) {
    if (token.kind === 'refusal') return token.refusal;
    if (token.kind === 'open') isRoot = depth++ === 0;
    else if (token.kind === 'close') depth--;
    else if (token.kind === 'node') {
      const moves = token.properties.filter(({ name }) => COLOURS.has(name)).length;
      const added = isRoot ? moves : Math.max(moves, 1);
      if (isRoot) games++;
      nodes += added;
      nodesOfGame = isRoot ? added : nodesOfGame + added;
      isRoot = false;
    }
    if (nodesOfGame > MAX_NODES || depth > MAX_NODES + 1) return { cause: 'tooManyNodes' };
    if (nodes > MAX_MOVES) return { cause: 'tooManyMoves' };
    if (games > MAX_GAMES) return { cause: 'tooManyGames' };
  }
  return undefined;
}

/** Turns SGF nodes into games. */
class Builder {
  /** The games that have not been taken yet. */
  readonly drafts: Draft[] = [];
  hasGo = false;
  /** The parent of the next node, or `null` between games. */
  node: RecordNode | null = null;
  refusal: RecordRefusal | null = null;

  private size = 0;
  private stoneCount = 0;
  private rectangleMarks = 0;
  /** The current node's, which are gathered here because a property may repeat. */
  private labels: Label[] = [];
  private others: Property[] = [];

  constructor(
    private readonly text: string,
    private readonly assumedSize: number,
  ) {}

  add(properties: readonly PlacedProperty[]): void {
    const isRoot = !this.node;
    const rest = isRoot ? this.startGame(properties) : properties;
    // Some programs leave out the semicolons, so every move after the first starts a node too.
    const first = isRoot ? undefined : rest.find(({ name }) => COLOURS.has(name));
    if (!isRoot) this.startNode(first);
    for (const property of rest) {
      if (this.refusal) return;
      if (!COLOURS.has(property.name)) this.annotate(property);
      else if (property !== first) this.startNode(property);
    }
  }

  /** Returns the properties that are not about the game as a whole. */
  private startGame(properties: readonly PlacedProperty[]): PlacedProperty[] {
    const info: GameInfo = {};
    const rest = [];
    let statedSize: number | null = null;
    for (const property of properties) {
      const [value = '', ...more] = property.values;
      const key = INFO_PROPERTIES.get(property.name);
      if (property.name === 'SZ' && value.trim()) statedSize = this.sizeOf(property, value);
      if (property.name === 'GM' && value.trim() === GO) info.gameType = GO;
      if (key && !(key in info) && more.length === 0) info[key] = parseSgfText(value).trim();
      else if (!FILE_PROPERTIES.includes(property.name)) rest.push(property);
    }
    this.size = statedSize ?? this.assumedSize;
    const root = this.enter(addNode(null, null));
    const hint = !info.rule && ruleInTitle(info.title);
    if (hint) info.rule = hint;
    this.hasGo ||= info.gameType === GO;
    const isRuleHint = Boolean(hint);
    this.drafts.push({ moves: root, statedSize, info, isRuleHint, countsFromTop: true });
    return rest;
  }

  private sizeOf(property: PlacedProperty, value: string): number {
    const size = Number(/^(\d+)(?::\1)?$/.exec(value.trim())?.[1]);
    if (!isBoardSize(size)) this.refuse('badSize', property, value);
    return size;
  }

  private startNode(property: PlacedProperty | undefined): void {
    const colour = property && COLOURS.get(property.name);
    this.enter(addNode(this.node, colour ? sharedMove(colour, this.pointOf(property)) : null));
  }

  private enter(node: RecordNode): RecordNode {
    this.labels = [];
    this.others = [];
    this.node = node;
    return node;
  }

  private pointOf(property: PlacedProperty): string {
    const value = property.values.join('][').trim().toLowerCase();
    const point = parseSgfPoint(value, this.size);
    if (point) return point;
    // On 20×20, `tt` is a point and was returned above.
    if (value === '' || value === 'tt' || value === 'pass') return PASS;
    const written = `${property.name}[${value}]`;
    if (value.length !== 2 || /\d/.test(value)) this.refuse('badMove', property, written);
    return written;
  }

  private annotate(property: PlacedProperty): void {
    const { node } = this;
    const { name, values } = property;
    const list = SETUP_LISTS.get(name);
    const toMove = name === 'PL' && COLOURS.get(values.join().trim().toUpperCase());
    if (!node) return;
    if (name === 'C') {
      const text = values.map(parseSgfText).join('\n');
      node.comment = node.comment ? `${node.comment}\n${text}` : text;
    } else if (list) {
      const setup = node.setup ?? NO_SETUP;
      node.setup = { ...setup, [list]: this.withStones(setup[list], property) };
    } else if (toMove) {
      node.setup = { ...(node.setup ?? NO_SETUP), toMove };
    } else {
      const isLabel = name === 'LB' || SHAPES.has(name);
      const unread = isLabel ? values.filter((value) => !this.addLabel(node, name, value)) : values;
      if (unread.length === 0) return;
      this.others.push({ name, values: unread });
      node.otherProperties = this.others;
    }
  }

  private addLabel(node: RecordNode, name: string, value: string): boolean {
    const labels = this.labelsIn(name, value);
    if (labels.length > 1) this.rectangleMarks += labels.length;
    if (labels.length === 0) return false;
    this.labels.push(...labels);
    node.labels = this.labels;
    return true;
  }

  private labelsIn(name: string, value: string): Label[] {
    const text = SHAPES.get(name);
    if (text && value.length > 2 && this.rectangleMarks > MAX_RECTANGLE_MARKS) return [];
    if (text)
      return (
        parseSgfPoints(value, this.size)?.map((point) => ({ point, text, isMark: true })) ?? []
      );
    const point = value[2] === ':' && parseSgfPoint(value.slice(0, 2), this.size);
    return point ? [{ point, text: parseSgfText(value.slice(3)) }] : [];
  }

  private withStones(known: readonly string[], property: PlacedProperty): string[] {
    const stones = new Set(known);
    this.stoneCount += known.length;
    for (const value of property.values) {
      const points = value.trim() ? parseSgfPoints(value.trim().toLowerCase(), this.size) : [];
      if (!points) this.refuse('badPoint', property, `${property.name}[${value}]`);
      for (const point of points ?? []) stones.add(point);
      this.stoneCount += points?.length ?? 0;
      if (this.stoneCount > MAX_VALUES) this.refusal = { cause: 'tooManyValues' };
      if (this.refusal) break;
    }
    return Array.from(stones);
  }

  private refuse(cause: RecordRefusal['cause'], { offset }: PlacedProperty, found: string): void {
    this.refusal ??= { cause, place: placeIn(this.text, offset), found };
  }
}
