import { PASS } from '../../games/gomoku/notation.ts';
import { DEFAULT_SETUP } from '../../games/gomoku/rules.ts';
import type { GameInfo, GameRecord } from './record.ts';
import { formatSgfPoint, formatSgfText, INFO_PROPERTIES } from './sgf-values.ts';
import { parseResult, parseRule } from './stated.ts';
import { MARKS, type Property, type RecordNode, walk } from './tree.ts';

const COLOURS = { black: 'B', white: 'W' };
const RULES = { freestyle: 'Freestyle', standard: 'Standard', renju: 'Renju' };
const RESULTS = { black: 'B+', white: 'W+', draw: '0' };
/** A string for each node would take more memory than the tree, so they are joined as they come. */
const MAX_PARTS = 4096;

/** To be saved as UTF-8. Several games make one file when they are joined. */
export function writeSgf(record: GameRecord): string {
  const { root, size } = record;
  const joined: string[] = [];
  const parts: string[] = [];
  const isBranch = ({ parent }: RecordNode) => !parent || parent.children.length > 1;
  walk(
    root,
    (node) => {
      if (parts.length > MAX_PARTS) joined.push(parts.splice(0).join(''));
      const properties = propertiesOf(node, size);
      if (node === root) parts.push(`(;${formatProperties(headerOf(record).concat(properties))}\n`);
      else parts.push(`${isBranch(node) ? '\n(;' : ';'}${formatProperties(properties)}`);
    },
    (node) => {
      if (isBranch(node)) parts.push(')');
    },
  );
  return `${joined.concat(parts).join('')}\n`;
}

function headerOf(record: GameRecord): Property[] {
  const info: GameInfo = { ...record.info, rule: ruleOf(record), result: resultOf(record) };
  const header = [
    { name: 'GM', values: [formatSgfText(info.gameType ?? '4')] },
    { name: 'FF', values: ['4'] },
    { name: 'CA', values: ['UTF-8'] },
    { name: 'SZ', values: [`${record.size}`] },
  ];
  for (const [name, key] of INFO_PROPERTIES) {
    const text = info[key];
    if (text !== undefined) header.push({ name, values: [formatSgfText(text)] });
  }
  return header;
}

/** The file's own words are kept for as long as they read as the record's rule. */
function ruleOf({ info, rule, stated }: GameRecord): string | undefined {
  const fallback = info.rule || !stated.rule ? DEFAULT_SETUP.rule : null;
  return (parseRule(info.rule) ?? fallback) === rule ? info.rule : RULES[rule];
}

export function resultOf({ info, result }: GameRecord): string | undefined {
  if (parseResult(info.result) === result) return info.result;
  return result ? RESULTS[result] : undefined;
}

function propertiesOf(node: RecordNode, size: number): Property[] {
  const { move, setup, comment, labels } = node;
  const format = (point: string) => (point === PASS ? '' : formatSgfPoint(point, size));
  const properties: Property[] = [];
  const add = (name: string, values: string[]) => properties.push({ name, values });
  if (move) add(COLOURS[move.colour], [format(move.point)]);
  if (setup) {
    add('AB', setup.black.map(format));
    add('AW', setup.white.map(format));
    add('AE', setup.empty.map(format));
    if (setup.toMove) add('PL', [COLOURS[setup.toMove]]);
  }
  if (comment) add('C', [formatSgfText(comment)]);
  if (labels.length === 0) return properties.concat(node.otherProperties);
  const texts = labels.filter(({ isMark }) => !isMark);
  add(
    'LB',
    texts.map(({ point, text }) => `${format(point)}:${formatSgfText(text)}`),
  );
  for (const [name, shape] of Object.entries(MARKS)) {
    const marks = labels.filter(({ text, isMark }) => isMark && text === shape);
    add(
      name,
      marks.map(({ point }) => format(point)),
    );
  }
  return properties.concat(node.otherProperties);
}

function formatProperties(properties: readonly Property[]): string {
  return properties
    .map(({ name, values }) => (values.length > 0 ? `${name}[${values.join('][')}]` : ''))
    .join('');
}
