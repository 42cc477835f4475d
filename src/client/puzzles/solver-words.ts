import { opponent } from '../../games/gomoku/board.ts';
import { formatPoint } from '../../games/gomoku/notation.ts';
import { foulsIn, type Position } from '../../games/gomoku/position.ts';
import { type Threat, threatsOf } from '../../games/gomoku/threats.ts';
import type { Texts } from '../../locales/texts.ts';
import { describeFoul } from '../../phrases/gomoku.ts';
import { isDefence, positionAfter } from '../../puzzles/puzzle.ts';
import { foulOn } from '../board/board-model.ts';
import type { KeptTurn } from './attempt.ts';
import type { Solver } from './solver.ts';

/** Says what the latest tap, hint or move has come to. It is empty before the first. */
export function describeSolving(solver: Solver, texts: Texts): string {
  const { input, hint, lastTurn, view, puzzle } = solver;
  const { aimed, isHint } = input;
  if (aimed && !isHint && puzzle.kind === 'foul' && !foulOn(view, aimed))
    return texts.solving.confirmPoint(aimed);
  if (aimed) return input.describe(view);
  if (hint?.step === 'area') return texts.solving.hints.area;
  if (hint) return describeIdea(solver, hint.move, texts);
  return lastTurn ? describeTurn(solver, lastTurn, texts) : '';
}

function describeTurn(solver: Solver, { moves, verdict }: KeptTurn, texts: Texts): string {
  const { position, puzzle, view } = solver;
  const { verdicts } = texts.solving;
  const [move = '', reply = ''] = moves;
  const other = texts.gomoku.colours[opponent(puzzle.position.toMove)];
  switch (verdict) {
    case 'waiting':
      return texts.gomoku.thinking;
    case 'won':
    case 'found': {
      const foul = foulOn(view, move);
      const more = verdict === 'found' ? verdicts.found : '';
      return [foul && describeFoul(foul, texts.gomoku), more].filter(Boolean).join(' ');
    }
    case 'winning':
      return describeTrap(position, texts) ?? verdicts.winning(other, reply);
    case 'loses':
      if (position.ending?.by !== 'five') return verdicts.loses(other);
      return moves.length === 2 ? verdicts.losesAtOnce(other, reply) : verdicts.losesInLine(other);
    case 'allowed':
      return verdicts.allowed(move, texts.solving.makes[madeBy(position, move)]);
    case 'noThreat':
      return verdicts[puzzle.kind === 'vct' ? 'noThreat' : 'noFour'](other, reply);
    default:
      return verdicts[verdict](other, reply);
  }
}

/** With White to move, explains why Black has left a four unblocked. */
function describeTrap(position: Position, texts: Texts): string | undefined {
  if (position.toMove !== 'white') return undefined;
  const [four, another] = threatsOf(position, 'white').filter(({ kind }) => kind === 'four');
  if (!four || another) return undefined;
  const foul = foulsIn({ ...position, toMove: 'black' }).find(
    ({ point }) => formatPoint(point) === four.point,
  );
  return foul && texts.solving.verdicts.trapped(four.point, texts.gomoku.fouls[foul.kind]);
}

/** What a black stone that is no foul has made. */
function madeBy(position: Position, move: string): keyof Texts['solving']['makes'] {
  if (position.ending) return 'five';
  const kinds = kindsThrough(threatsOf(position, 'black'), move);
  if (kinds.includes('four')) return kinds.includes('three') ? 'fourThree' : 'four';
  return kinds.includes('three') ? 'three' : 'nothing';
}

/** The first hint says what the move does, and not where it is. */
function describeIdea({ position, puzzle }: Solver, move: string, texts: Texts): string {
  const { hints } = texts.solving;
  const other = opponent(position.toMove);
  const after = positionAfter(position, [move]) ?? position;
  if (after.ending?.by === 'foul') return hints.foul(texts.gomoku.fouls[after.ending.foul.kind]);
  if (after.ending) return hints.five;
  const made = kindsThrough(threatsOf(after, position.toMove), move);
  const [threat] = threatsOf(position, other);
  if (threat?.kind === 'four' || (isDefence(puzzle.kind) && !made.includes('four')))
    return hints.stop[threat?.kind ?? 'fours'](texts.gomoku.colours[other]);
  if (made.includes('four')) return made.includes('three') ? hints.fourThree : hints.four;
  return made.includes('three') ? hints.three : hints.quiet;
}

function kindsThrough(threats: readonly Threat[], move: string): Threat['kind'][] {
  return threats.filter(({ stones }) => stones.includes(move)).map(({ kind }) => kind);
}
