// The `pairfive/gomoku` entry point. Whatever is exported here is promised to stay.
export type { Game, Seat, Status } from '../../core/game.ts';
export type { Result } from '../../core/result.ts';
export { type Board, type Colour, type Point, stoneAt } from './board.ts';
export { type GomokuView, gomoku } from './game.ts';
export { judge, type PosRefusal, parsePosition, type Verdict } from './judge.ts';
export { formatPoint, parsePoint } from './notation.ts';
export type { Ending, Position } from './position.ts';
export type { Foul, FoulKind } from './renju.ts';
export type { GomokuSetup, Rule } from './rules.ts';
