// RenjuNet's .rif: XML tables of rules, players, tournaments and games, which refer to each other by id.
import { err, ok } from '../../core/result.ts';
import type { Warn } from './problems.ts';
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

/** The tables may come in any order, so a game keeps its ids until all have been read. */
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

class Database implements Iterable<Draft> {
  private readonly games: (Game | undefined)[] = [];
  private readonly tournaments = new Map<string | undefined, Tournament>();
  /** By the kind of row and its id, as in `player 7`. */
  private readonly names = new Map<string, string>();

  get length(): number {
    return this.games.length;
  }

  add(kind: string, row: Row): void {
    const { id = '', name, surname, city, rule } = row;
    if (kind === 'game') this.games.push(gameOf(row));
    else if (kind === 'tournament')
      this.tournaments.set(id, { name, date: dateOf(row), city, rule });
    else if (kind === 'rule') this.names.set(`rule ${id}`, ruleOf(row));
    else this.names.set(`${kind} ${id}`, [name, surname].join(' ').trim());
  }

  /** Forgets each game as it gives it, so that none is held twice. */
  *[Symbol.iterator](): Generator<Draft> {
    for (const [place, game] of this.games.entries()) {
      this.games[place] = undefined;
      if (game) yield this.draftOf(game);
    }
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
  const database = new Database();
  const kinds = ['game', 'tournament', 'rule', 'player', 'city'];
  const refusal = readRows(chunks, kinds, (kind, row) => database.add(kind, row), warn);
  if (refusal) return err(refusal);
  return database.length > 0 ? ok(database) : err({ cause: 'noGames' });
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
