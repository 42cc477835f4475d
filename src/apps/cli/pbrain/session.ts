import type { Random } from '../../../core/random.ts';
import { err, ok, type Result, unwrap } from '../../../core/result.ts';
import { excerpt, wholeNumber } from '../../../core/typed-text.ts';
import { type Analysis, createEngine, type Engine } from '../../../engine/index.ts';
import { parsePosition } from '../../../games/gomoku/judge.ts';
import { PASS, parsePoint } from '../../../games/gomoku/notation.ts';
import { forbiddenPoints } from '../../../games/gomoku/renju.ts';
import { isBoardSize, MAX_SIZE, MIN_SIZE, RULES, type Rule } from '../../../games/gomoku/rules.ts';
import { Settings } from './settings.ts';
import { formatXY, Stones } from './stones.ts';
import { evenOpening } from './swap2.ts';

export interface Host {
  readonly version: string;
  readonly say: (line: string) => void;
  readonly now: () => number;
  readonly random: Random;
  readonly shouldStop: () => boolean;
}

/** A line to send, nothing to send, or the text of an `ERROR`. */
type Reply = Result<string | null>;

const LISTS = ['board', 'yxboard', 'swap2board'];
const NO_BOARD = err('there is no board yet: send START first');
const WARM_UP = { pos: 'f6g7h6g5e7', nodes: 20_000, timeMs: 150 };

/** One conversation in the Gomocup protocol, a line at a time. */
export class Session {
  private readonly settings = new Settings();
  private stones: Stones | undefined;
  /** A command whose list of stones is being read, up to `DONE`. */
  private list: { readonly command: string; stones: Result<Stones> } | undefined;
  private engine: { readonly tableBytes: number; readonly value: Engine } | undefined;

  constructor(private readonly host: Host) {}

  hear(line: string): void {
    const text = line.trim();
    if (text === '') return;
    const reply = this.list ? this.continueList(text) : this.obey(text);
    const said = reply.ok ? reply.value : `ERROR ${reply.error}`;
    if (said !== null) this.host.say(said.replace(/\p{Cc}/gu, '?'));
  }

  private obey(text: string): Reply {
    const [command, argument] = splitWord(text);
    if (command.startsWith('yx')) this.settings.speaksYixin = true;
    if (LISTS.includes(command)) {
      this.list = { command, stones: this.stones ? ok(new Stones(this.stones.size)) : NO_BOARD };
      return ok(null);
    }
    switch (command) {
      case 'about':
        return ok(`name="Pairfive", version="${this.host.version}", author="The Pairfive authors"`);
      case 'info':
        this.settings.set(...splitWord(argument));
        return ok(null);
      case 'start':
        return this.start(wholeNumber(argument));
      case 'rectstart': {
        const [width = 0, ...rest] = argument.split(',').map(wholeNumber);
        const isSquare = rest.length === 1 && rest[0] === width;
        return isSquare ? this.start(width) : err('only square boards are supported');
      }
      case 'yxhashclear':
        this.engine?.value.clear();
        return ok(null);
      case 'yxshowinfo':
        return ok(`MESSAGE Pairfive ${this.host.version}`);
      case 'yxstop':
        return ok(null);
      case 'restart':
      case 'begin':
      case 'turn':
      case 'takeback':
      case 'play':
      case 'yxshowforbid':
        return this.stones ? this.obeyOnBoard(command, argument, this.stones) : NO_BOARD;
      default:
        return ok(`UNKNOWN ${excerpt(text)}`);
    }
  }

  private obeyOnBoard(command: string, argument: string, stones: Stones): Reply {
    switch (command) {
      case 'restart':
        return this.start(stones.size);
      case 'begin':
        return this.move(stones);
      case 'turn':
        return andThen(stones.add(argument, false), () => this.move(stones));
      case 'takeback':
        return andThen(stones.remove(argument), () => ok('OK'));
      case 'play':
        return andThen(stones.add(argument, true), () => ok(argument.replace(/\s/g, '')));
      default:
        return andThen(this.settings.rule(), (rule) => ok(forbidReply(stones, rule)));
    }
  }

  /** A bad line spoils the list, but the one reply waits for `DONE`. */
  private continueList(text: string): Reply {
    const { list } = this;
    if (!list) return ok(null);
    if (text.toLowerCase() !== 'done') {
      list.stones = andThen(list.stones, (stones) => addListed(stones, text, list.command));
      return ok(null);
    }
    this.list = undefined;
    return andThen(list.stones, (stones) => {
      this.stones = stones;
      if (list.command === 'yxboard') return ok(null);
      return list.command === 'board' ? this.move(stones) : this.swap2(stones);
    });
  }

  private start(size: number): Reply {
    if (!isBoardSize(size)) return err(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}`);
    const isFirst = !this.stones;
    this.stones = new Stones(size);
    this.settings.newGame();
    // Turn time excludes START, so this is when to let the compiler see the search run.
    if (isFirst) {
      const engine = createEngine({ now: this.host.now, tableBytes: 2 ** 18 });
      engine.search(unwrap(parsePosition(WARM_UP.pos, { size })), WARM_UP);
    }
    this.engine?.value.clear();
    return ok('OK');
  }

  private move(stones: Stones): Reply {
    return andThen(this.think(stones, true), ({ move }) => ok(this.play(stones, move)));
  }

  private swap2(stones: Stones): Reply {
    if (stones.count === 0) {
      return andThen(this.prepare(), ({ engine, rule, limits }) => {
        const moves = evenOpening(engine, { rule, size: stones.size }, limits, this.host.random);
        return ok(moves.map((move, index) => this.play(stones, move, index !== 1)).join(' '));
      });
    }
    if (stones.count !== 3 && stones.count !== 5) return err('SWAP2BOARD takes 0, 3 or 5 stones');
    return andThen(this.think(stones, false), ({ move, score }) => {
      if (score >= 0) return ok(this.play(stones, move));
      stones.swapSides();
      return ok('SWAP');
    });
  }

  private think(stones: Stones, hurry: boolean): Result<Analysis> {
    const started = this.host.now();
    return andThen(this.prepare(), ({ engine, rule, limits }) => {
      const position = stones.position(rule, stones.colourToMove());
      const timeMs = Math.max(0, limits.timeMs - (this.host.now() - started));
      const analysis = engine.search(position, { ...limits, timeMs, hurry });
      if (!analysis.ok || analysis.value.move === PASS) return err('there is no legal move');
      const { depth, score, nodes } = analysis.value;
      const ms = Math.round(this.host.now() - started);
      this.settings.spend(ms);
      this.host.say(`MESSAGE depth ${depth}, score ${score}, ${nodes} nodes, ${ms} ms`);
      return analysis;
    });
  }

  private prepare() {
    const { settings, host } = this;
    const fault = settings.fault();
    if (fault) return err(fault);
    return andThen(settings.rule(), (rule) =>
      andThen(settings.tableBytes(), (tableBytes) => {
        if (this.engine?.tableBytes !== tableBytes) {
          this.engine = { tableBytes, value: createEngine({ now: host.now, tableBytes }) };
        }
        const limits = { ...settings.limits(), shouldStop: host.shouldStop };
        return ok({ engine: this.engine.value, rule, limits });
      }),
    );
  }

  private play(stones: Stones, move: string, isOurs = true): string {
    const text = formatXY(unwrap(parsePoint(move)));
    unwrap(stones.add(text, isOurs));
    return text;
  }
}

function andThen<From, To>(result: Result<From>, next: (value: From) => Result<To>): Result<To> {
  return result.ok ? next(result.value) : result;
}

/** The first word in lower case, and the rest. */
function splitWord(text: string): [string, string] {
  const [word = ''] = text.split(/\s/, 1);
  return [word.toLowerCase(), text.slice(word.length).trim()];
}

function addListed(stones: Stones, text: string, command: string): Result<Stones> {
  // In Swap2 it is White who decides, so we start out as White.
  if (command === 'swap2board')
    return andThen(stones.add(text, stones.count % 2 === 1), () => ok(stones));
  const [, point, owner] = /^([^,]*,[^,]*),\s*([12])$/.exec(text) ?? [];
  if (!point) return err(`"${excerpt(text)}" is not a stone such as 7,7,1 or 7,7,2`);
  return andThen(stones.add(point, owner === '1'), () => ok(stones));
}

function forbidReply(stones: Stones, rule: Rule): string {
  const { board } = stones.position(rule, stones.colourByOrder());
  const fouls = RULES[rule].blackCanFoul ? forbiddenPoints(board) : [];
  const numbers = fouls.flatMap(({ point }) => [point.column, point.row]);
  return `FORBID ${numbers.map((number) => String(number).padStart(2, '0')).join('')}.`;
}
