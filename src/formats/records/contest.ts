// The C5 format of China's computer games contest: `{[C5][black][white][result][when][event];B(H,8);W(H,9)}`.
import { err, ok } from '../../core/result.ts';
import { pointNamed, sharedMove } from './grid.ts';
import { MAX_GAMES, MAX_NODES, placeIn } from './problems.ts';
import type { Draft, Drafts } from './reading.ts';
import type { GameInfo } from './record.ts';
import { parseResult } from './stated.ts';
import { addNode } from './tree.ts';

export const CONTEST_START = /\{\s*(?:\[\s*)?C5\s*[\];]|^\s*\[C5\]/i;

const SIZE = 15;
/** Programs leave out fields, and some leave out the brackets of one. */
const FIELD =
  /[\s;；]*(?:\[([^\]]{0,500})\]|((?![BW] ?[(（])[^\s[\]{};；][^[\]{};；\r\n]{0,99}))/iy;
const MAX_FIELDS = 12;
/** A mark is the players' opinion of the move. */
const MOVE = /[\s;；,]*([BW]) ?[(（] *([A-Z]) *[,，]? *(\d{1,2}) *[)）] *(MARK\[[^\]]{0,500}\])?/iy;
const GAP = /[\s;；,]*/y;
const DATE = /^(\d{4})[-./年](\d\d?)[-./月](\d\d?)日?[\d\s:：]*/;

export function readContest(text: string): Drafts {
  const drafts: Draft[] = [];
  const start = new RegExp(CONTEST_START.source, 'gi');
  let nodes = 0;
  let offset = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (match) offset = pattern.lastIndex;
    return match;
  }

  while (take(start)) {
    const fields: string[] = [];
    for (let field = take(FIELD); field; field = fields.length < MAX_FIELDS ? take(FIELD) : null)
      fields.push((field[1] ?? field[2] ?? '').trim());
    const root = addNode(null, null);
    let node = root;
    for (let move = take(MOVE); move; move = take(MOVE)) {
      const [, letter = '', column = '', row = '', mark = ''] = move;
      const colour = letter.toUpperCase() === 'B' ? 'black' : 'white';
      node = addNode(node, sharedMove(colour, pointNamed(column, row)));
      node.comment = mark;
      if (++nodes > MAX_NODES) return err({ cause: 'tooManyNodes' });
    }
    take(GAP);
    const [found] = /^[^;}\r\n]*/.exec(text.slice(offset, offset + 40)) ?? [];
    if (found) return err({ cause: 'badMove', place: placeIn(text, offset), found });
    const isWhole = offset < text.length;
    const warnings = isWhole ? [] : [{ code: 'unfinished', place: placeIn(text, offset) } as const];
    drafts.push({
      moves: root,
      statedSize: SIZE,
      usualRule: 'renju',
      warnings,
      ...headerOf(fields),
    });
    if (drafts.length > MAX_GAMES) return err({ cause: 'tooManyGames' });
  }
  return ok(drafts);
}

/** The date shows where the names and the result end. */
function headerOf(fields: readonly string[]): Pick<Draft, 'info' | 'result'> {
  const dated = fields.findIndex((field) => DATE.test(field));
  const when = dated < 0 ? 3 : dated;
  const [black, white, result] = fields.slice(0, when);
  const [dateAndPlace = '', ...rest] = fields.slice(when);
  const date = DATE.exec(dateAndPlace)
    ?.slice(1)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  const event = rest.pop();
  const place = [dateAndPlace.replace(DATE, ''), ...rest].join(' ').trim();
  const info: GameInfo = {
    black: black || undefined,
    white: white || undefined,
    date,
    place: place || undefined,
    event: event || undefined,
  };
  return { info, result: parseResult(result) };
}
