import { unique } from '../../core/list.ts';
import { RULES, type Rule } from '../../games/gomoku/rules.ts';
import { BLACK, WHITE } from '../cells.ts';
import { HALVES, shapesByKey, viewsByHalf } from '../line-keys.ts';
import { pairIndex } from '../move-context.ts';
import { isThreatening } from '../patterns.ts';
import { SHAPES } from '../shapes.ts';
import {
  ENEMY_SHAPE_PARTS,
  ENEMY_VIEW_PARTS,
  FOUL_PARTS,
  GATE_SIZE,
  MAX_LINES,
  OWN_SHAPE_PARTS,
  OWN_VIEW_PARTS,
  PARTS_PER_LINE,
  SHAPE_PAIR_PARTS,
  SIGHT,
} from './layout.ts';

/** The kinds of line that the network tells apart: by both players' views and shapes. */
export interface Lines {
  readonly count: number;
  readonly byKey: Uint16Array;
  /** For each line, those of its shapes that threaten: Black's in the low four bits, then White's. */
  readonly threats: Uint8Array;
  /** For each line, `PARTS_PER_LINE` parts for Black and then for White. */
  readonly parts: Uint16Array;
  /** For each line, where Black's gates before and after the cell start, and then White's. */
  readonly gates: Uint16Array;
}

/** What one player sees of a line. */
interface Outlook {
  readonly shape: number;
  readonly before: number;
  readonly after: number;
  readonly canFoul: boolean;
}

const known = new Map<Rule, Lines>();

export function linesOf(rule: Rule): Lines {
  const lines = known.get(rule) ?? listLines(rule);
  known.set(rule, lines);
  return lines;
}

function listLines(rule: Rule): Lines {
  const shapes = shapesByKey(rule);
  const blackViews = viewsByHalf(BLACK).map(withinSight);
  const whiteViews = viewsByHalf(WHITE).map(withinSight);
  const byKey = new Uint16Array(HALVES * HALVES);
  const threats = new Uint8Array(MAX_LINES);
  const parts = new Uint16Array(MAX_LINES * 2 * PARTS_PER_LINE);
  const gates = new Uint16Array(MAX_LINES * 4);
  let count = 0;

  function addLine(before: number, after: number, bothShapes: number): number {
    const black = outlookOf(blackViews, before, after, bothShapes & 15, RULES[rule].blackCanFoul);
    const white = outlookOf(whiteViews, before, after, bothShapes >> 4, false);
    threats[count] = threatIn(black) | (threatIn(white) << 4);
    parts.set(partsOf(black, white), 2 * count * PARTS_PER_LINE);
    parts.set(partsOf(white, black), (2 * count + 1) * PARTS_PER_LINE);
    gates.set(gatesOf(black), 4 * count);
    gates.set(gatesOf(white), 4 * count + 2);
    return ++count;
  }

  // Halves that look the same to both players are of one kind.
  const looks = blackViews.map((view, half) => (view << 5) | whiteViews[half]!);
  const different = unique(looks);
  const kinds = looks.map((look) => different.indexOf(look));
  /** By both halves' kinds and both shapes: one more than the line's number. */
  const numbers = new Uint16Array(different.length ** 2 * 256);
  for (let before = 0, key = 0; before < HALVES; before++) {
    for (let after = 0; after < HALVES; after++, key++) {
      const index =
        (shapes[key]! * different.length + kinds[before]!) * different.length + kinds[after]!;
      numbers[index] ||= addLine(before, after, shapes[key]!);
      byKey[key] = numbers[index]! - 1;
    }
  }
  return { count, byKey, threats, parts, gates };
}

function withinSight(view: number): number {
  const end = 1 << SIGHT;
  return view < end ? view : (view & (end - 1)) | end;
}

function outlookOf(
  views: readonly number[],
  before: number,
  after: number,
  shape: number,
  canFoul: boolean,
): Outlook {
  return { shape, before: views[before]!, after: views[after]!, canFoul };
}

function threatIn({ shape }: Outlook): number {
  return isThreatening(shape) ? shape : 0;
}

function partsOf(own: Outlook, enemy: Outlook): number[] {
  const foul = own.canFoul ? SHAPES + own.shape : enemy.canFoul ? 2 * SHAPES + enemy.shape : 0;
  return [
    OWN_SHAPE_PARTS + own.shape,
    ENEMY_SHAPE_PARTS + enemy.shape,
    SHAPE_PAIR_PARTS + own.shape * SHAPES + enemy.shape,
    OWN_VIEW_PARTS + viewPair(own),
    ENEMY_VIEW_PARTS + viewPair(enemy),
    FOUL_PARTS + foul,
  ];
}

function viewPair({ before, after }: Outlook): number {
  return pairIndex(Math.max(before, after), Math.min(before, after));
}

function gatesOf({ shape, before, after }: Outlook): number[] {
  return [gateOf(shape, before), gateOf(shape, after)];
}

/** A view's highest bit tells how many cells it has. */
function gateOf(shape: number, view: number): number {
  return (shape * (SIGHT + 1) + 31 - Math.clz32(view)) * GATE_SIZE;
}

export function headFor(rule: Rule, toMove: number): number {
  if (RULES[rule].blackCanFoul) return 2 + toMove;
  return RULES[rule].overlineWinsFor.length > 0 ? 0 : 1;
}
