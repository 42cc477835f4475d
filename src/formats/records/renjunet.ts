// RenjuNet's .rif: XML tables of rules, players, tournaments and games, which refer to each other by id.
import { ok } from '../../core/result.ts';
import type { RecordRefusal, Warn } from './problems.ts';
import type { Draft, Drafts } from './reading.ts';
import type { GameInfo, GameResult } from './record.ts';
import { parseRule } from './stated.ts';
import { type Row, readRows } from './xml-rows.ts';

const SIZE = 15;
const GOMOKU_CATEGORY = '2';
/** By Black's score. */
const RESULTS = new Map<number, GameResult>([
  [1, 'black'],
  [0.5, 'draw'],
  [0, 'white'],
]);

/** The tables may come in any order, so a game keeps its ids until their rows have been read. */
interface Game {
  readonly black?: string;
  readonly white?: string;
  readonly rule?: string;
  readonly tournament?: string;
  readonly result?: GameResult;
  readonly moves: string;
  readonly comment: string;
}

type Tournament = Pick<Row, 'name' | 'date' | 'city' | 'rule'>;

class Database {
  /** A game that refers to a row not yet read waits for the end, and so do all after it. */
  private readonly waiting: Game[] = [];
  private readonly tournaments = new Map<string | undefined, Tournament>();
  /** By the kind of row and its id, as in `player 7`. */
  private readonly names = new Map<string, string>();

  /** Gives a game at once if it need not wait. */
  add(kind: string, row: Row): Draft | undefined {
    const { id = '', name, surname, city, rule } = row;
    if (kind === 'game') return this.addGame(gameOf(row));
    if (kind === 'tournament') this.tournaments.set(id, { name, date: dateOf(row), city, rule });
    else if (kind === 'rule') this.names.set(`rule ${id}`, ruleOf(row));
    else this.names.set(`${kind} ${id}`, [name, surname].join(' ').trim());
    return undefined;
  }

  /** Forgets each game as it gives it, so that none is held twice. */
  *rest(): Generator<Draft> {
    this.waiting.reverse();
    for (let game = this.waiting.pop(); game; game = this.waiting.pop()) yield this.draftOf(game);
  }

  private addGame(game: Game): Draft | undefined {
    const tournament = this.tournaments.get(game.tournament);
    const references = [
      ['player', game.black],
      ['player', game.white],
      ['rule', game.rule],
      ['rule', tournament?.rule],
      ['city', tournament?.city],
    ];
    const isWhole =
      (tournament || !game.tournament) &&
      references.every(([kind, id]) => !id || this.names.has(`${kind} ${id}`));
    if (isWhole && this.waiting.length === 0) return this.draftOf(game);
    this.waiting.push(game);
    return undefined;
  }

  private draftOf({ black, white, rule, tournament: id, result, moves, comment }: Game): Draft {
    const nameOf = (kind: string, id?: string) => this.names.get(`${kind} ${id}`) || undefined;
    const tournament = this.tournaments.get(id);
    const info: GameInfo = {
      black: nameOf('player', black),
      white: nameOf('player', white),
      event: tournament?.name,
      date: tournament?.date,
      place: nameOf('city', tournament?.city),
      rule: nameOf('rule', rule) ?? nameOf('rule', tournament?.rule),
    };
    return { moves: { pos: moves, comment }, statedSize: SIZE, info, result, usualRule: 'renju' };
  }
}

export function readRenjuNet(chunks: Iterable<string>, warn: Warn): Drafts {
  return ok(draftsIn(chunks, warn));
}

function* draftsIn(chunks: Iterable<string>, warn: Warn): Generator<Draft | RecordRefusal> {
  const database = new Database();
  let hasGames = false;
  for (const read of readRows(chunks, ['game', 'tournament', 'rule', 'player', 'city'], warn)) {
    if ('cause' in read) return yield read;
    hasGames ||= read.kind === 'game';
    const draft = database.add(read.kind, read.row);
    if (draft) yield draft;
  }
  yield* hasGames ? database.rest() : [{ cause: 'noGames' } as const];
}

function gameOf(row: Row): Game {
  const { black, white, rule, tournament, bresult = '', move = '', info } = row;
  // The offered fifth moves and the swaps are kept in the file's own words.
  const opening = ['alt', 'swap'].map((key) => /\w/.test(row[key] ?? '') && `${key}: ${row[key]}`);
  const comment = [info?.trim(), ...opening].filter(Boolean).join('\n');
  const result = RESULTS.get(Number.parseFloat(bresult.replace(',', '.')));
  // Joining makes a copy, which does not hold on to the piece of the file that it came from.
  return { black, white, rule, tournament, result, moves: move.split(/\s+/).join(' '), comment };
}

/** A name such as `Classic` or `Swap-5 free` does not tell the rule, but its category does. */
function ruleOf({ name = '', category }: Row): string {
  const isGomoku = category === GOMOKU_CATEGORY || /^gomoku/i.test(name);
  const rule = isGomoku ? 'Standard' : 'Renju';
  return parseRule(name) === parseRule(rule) ? name : `${rule} (${name})`;
}

/** The parts of a date that are not known are zeros. */
function dateOf({ start, end, year }: Row): string | undefined {
  return [start, end, year].find((date) => /^[1-9]/.test(date ?? ''))?.replace(/-00.*/, '');
}
