import type { Colour } from '../../games/gomoku/board.ts';
import { positionAt } from '../records/position-at.ts';
import type { GameRecord } from '../records/record.ts';
import { LONGEST_GAME, lineFrom, type RecordNode, walk } from '../records/tree.ts';
import { MAX_PROBLEMS, type Problem, tidyTitle } from './problem.ts';
import { formatStones } from './stones.ts';

/** Each set-up in a record is a problem. A record with none is one, at the end of its main line. */
export function problemsIn(record: GameRecord): Problem[] {
  const nodes: RecordNode[] = [];
  walk(record.root, (node) => {
    // Some programs spread one set-up over a chain of nodes.
    const [child, another] = node.children;
    const isUnfinished = child && !another && !child.move && child.setup;
    if (setsStones(node) && !isUnfinished && nodes.length <= MAX_PROBLEMS) nodes.push(node);
  });
  const found = nodes.length > 0 ? nodes : lineFrom(record.root, LONGEST_GAME).slice(-1);
  return found.map((node) => {
    const position = positionAt(record, node);
    const count = (colour: Colour): number =>
      position.board.stones.filter((stone) => stone === colour).length;
    const [black, white] = [count('black'), count('white')];
    const isTurnKnown = node.move || node.setup?.toMove || node.children.length > 0;
    const toMove = isTurnKnown ? position.toMove : black > white ? 'white' : 'black';
    const title = (found.length === 1 && record.info.title) || node.comment.split('\n')[0];
    return {
      title: tidyTitle(title ?? ''),
      stones: formatStones({ ...position, toMove }),
      task: 'any',
      ...(black + white === 0 && { flaw: 'noStones' }),
    };
  });
}

function setsStones({ setup }: RecordNode): boolean {
  return setup !== null && setup.black.length + setup.white.length > 0;
}
