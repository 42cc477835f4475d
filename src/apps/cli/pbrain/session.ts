import { EVEN_SCORE } from '../../../analysis/opening-choice.ts';
import { err, ok, type Result, unwrap } from '../../../core/result.ts';
import { excerpt, wholeNumber } from '../../../core/typed-text.ts';
import { MAX_TABLE_BYTES } from '../../../engine/engine.ts';
import type { Analysis } from '../../../engine/index.ts';
import { contains, type Point } from '../../../games/gomoku/board.ts';
import { formatPoint } from '../../../games/gomoku/notation.ts';
import { forbiddenPoints } from '../../../games/gomoku/renju.ts';
import { isBoardSize, MAX_SIZE, MIN_SIZE, RULES, type Rule } from '../../../games/gomoku/rules.ts';
import { andThen } from './and-then.ts';
import { BestLines } from './best-lines.ts';
import { type Host, Player, pointOf, type Request } from './player.ts';
import { Settings } from './settings.ts';
import { formatXY, Stones } from './stones.ts';
import { UnsupportedLines } from './unsupported.ts';

/** A line to send, nothing to send, or the text of an `ERROR`. */
type Reply = Result<string | null>;

const LISTS = ['board', 'yxboard', 'swap2board', 'yxblock', 'yxblockundo'];
const NO_BOARD = err('there is no board yet: send START first');
/** Piskvork changes to a 20×20 board when the error has that number in it. */
const BAD_SIZE = err(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}, and the board square`);
/** Yixin-Board does not show that the engine is busy with its opening, so that must be brief. */
const YIXIN_OPENING_MS = 3_000;

/** One conversation in the Gomocup protocol, a line at a time. */
export class Session {
  private readonly settings = new Settings();
  private readonly unsupported = new UnsupportedLines();
  private stones: Stones | undefined;
  /** A command whose list of stones is being read, up to `DONE`. */
  private list: { readonly command: string; stones: Result<Stones> } | undefined;
  /** The points that Yixin-Board's user has ruled out as moves. */
  private blocked: readonly Point[] = [];
  private readonly player: Player;

  constructor(private readonly host: Host) {
    this.player = new Player(host, this.settings);
  }

  hear(line: string): void {
    const text = line.trim();
    if (text === '') return;
    const [command, argument] = splitWord(text);
    // Piskvork sends settings from another thread, so one can arrive within a list.
    if (command === 'info') {
      this.settings.set(...splitWord(argument));
      return;
    }
    const reply = this.list ? this.continueList(text) : this.answer(command, argument, text);
    const said = reply.ok ? reply.value : `ERROR ${reply.error}`;
    if (said !== null) this.host.say(said.replace(/\p{Cc}/gu, '?'));
  }

  private answer(command: string, argument: string, text: string): Reply {
    if (command.startsWith('yx')) this.settings.speaksYixin = true;
    const reply = this.obey(command, argument);
    if (!reply) return ok(this.unsupported.replyTo(command, text));
    this.unsupported.reset();
    return reply;
  }

  /** Returns nothing for a command that the engine does not have. */
  private obey(command: string, argument: string): Reply | undefined {
    if (LISTS.includes(command)) {
      this.list = { command, stones: this.stones ? ok(new Stones(this.stones.size)) : NO_BOARD };
      return ok(null);
    }
    switch (command) {
      case 'about':
        return ok(`name="Pairfive", version="${this.host.version}", author="The Pairfive authors"`);
      case 'start':
      case 'rectstart': {
        // Yixin-Board sends `START 15 15`, and Piskvork `RECTSTART 15,15`.
        const [width = 0, height = width, ...rest] = argument.split(/\s*,\s*|\s+/).map(wholeNumber);
        return width === height && rest.length === 0 ? this.start(width) : BAD_SIZE;
      }
      case 'yxhashclear':
        this.player.forget();
        return ok(null);
      case 'yxblockreset':
        this.blocked = [];
        return ok(null);
      case 'yxshowinfo':
        this.host.say(`MESSAGE INFO MAX_HASH_SIZE ${Math.log2(MAX_TABLE_BYTES / 1024)}`);
        return ok(`MESSAGE Pairfive ${this.host.version}`);
      case 'yxstop':
        return ok(null);
      case 'restart':
      case 'begin':
      case 'turn':
      case 'takeback':
      case 'play':
      case 'yxshowforbid':
      case 'yxnbest':
      case 'yxsearchdefend':
      case 'yxbalanceone':
      case 'yxbalancetwo':
      case 'yxswap2step1':
      case 'yxswap2step2':
      case 'yxswap2step3':
        return this.stones ? this.obeyOnBoard(command, argument, this.stones) : NO_BOARD;
      default:
        return undefined;
    }
  }

  private obeyOnBoard(command: string, argument: string, stones: Stones): Reply {
    const { player } = this;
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
      case 'yxnbest':
        return this.bestLines(stones, wholeNumber(argument) || 1);
      case 'yxsearchdefend':
        // Yixin-Board waits for a move, and takes no more clicks until it has one.
        this.host.say('MESSAGE Pairfive has no searchdefend search, and plays its best move');
        return this.move(stones);
      case 'yxbalanceone':
      case 'yxbalancetwo':
        if (Number(argument)) this.host.say('MESSAGE Pairfive always balances to a score of 0');
        if (command === 'yxbalanceone') return this.move(stones, { balance: true });
        return andThen(
          player.turn(() => player.evenPair(stones)),
          (pair) => this.place(stones, pair),
        );
      case 'yxswap2step1': {
        const opening = player.turn(() => player.evenOpening(stones.size, YIXIN_OPENING_MS));
        return andThen(opening, (points) => this.sayStones(1, points));
      }
      case 'yxswap2step2':
      case 'yxswap2step3':
        return andThen(this.decide(stones), (decision) => {
          if (Array.isArray(decision)) return this.sayStones(4, decision);
          // White is to move at both steps, and YES takes Black.
          const step = command.endsWith('2') ? 1 : 2;
          return ok(`MESSAGE SWAP2 SWAP${step} ${decision.score < 0 ? 'YES' : 'NO'}`);
        });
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
      if (list.command.startsWith('yxblock')) return this.block(stones, list.command === 'yxblock');
      this.stones = stones;
      if (list.command === 'yxboard') return ok(null);
      return list.command === 'board' ? this.move(stones) : this.swap2(stones);
    });
  }

  private start(size: number): Reply {
    if (!isBoardSize(size)) return BAD_SIZE;
    const isFirst = !this.stones;
    this.stones = new Stones(size);
    this.settings.newGame();
    // Turn time excludes START.
    if (isFirst) this.player.warmUp(size);
    // Yixin-Board sends START before each position, and has `yxhashclear` for this.
    if (!this.settings.speaksYixin) this.player.forget();
    return ok('OK');
  }

  private block({ points }: Stones, isBlocked: boolean): Reply {
    const names = points.map(formatXY);
    const others = this.blocked.filter((point) => !names.includes(formatXY(point)));
    this.blocked = isBlocked ? [...others, ...points] : others;
    return ok(null);
  }

  private move(stones: Stones, request: Request = { hurry: true }): Reply {
    return andThen(this.think(stones, request), ({ move }) => this.place(stones, [pointOf(move)]));
  }

  private bestLines(stones: Stones, lines: number): Reply {
    const log = new BestLines(this.host.say, stones.size);
    return andThen(this.think(stones, { lines, onDepth: log.onDepth }), (analysis) => {
      log.show(analysis);
      return this.place(stones, [pointOf(analysis.move)]);
    });
  }

  private think(stones: Stones, request: Request): Result<Analysis> {
    const exclude = this.blocked.filter((point) => contains(stones, point)).map(formatPoint);
    return this.player.turn(() => this.player.think(stones, { ...request, exclude }));
  }

  private swap2(stones: Stones): Reply {
    const { player } = this;
    if (stones.count === 0) {
      const opening = player.turn(() => player.evenOpening(stones.size, Infinity));
      return andThen(opening, (points) => this.place(stones, points));
    }
    if (stones.count !== 3 && stones.count !== 5) return err('SWAP2BOARD takes 0, 3 or 5 stones');
    return andThen(this.decide(stones), (decision) => {
      if (Array.isArray(decision)) return this.place(stones, decision);
      if (decision.score >= 0) return this.place(stones, [pointOf(decision.move)]);
      stones.swapSides();
      return ok('SWAP');
    });
  }

  /** White's prospects in Swap2; or, where the first three stones are even, two more. */
  private decide(stones: Stones): Result<Analysis | Point[]> {
    const { player } = this;
    const mayAdd = stones.count === 3;
    return player.turn(() =>
      andThen(
        player.think(stones, { hurry: true, share: mayAdd ? 0.5 : 1 }),
        (analysis): Result<Analysis | Point[]> =>
          mayAdd && Math.abs(analysis.score) < EVEN_SCORE ? player.evenPair(stones) : ok(analysis),
      ),
    );
  }

  /** Adds stones in alternate colours, ours first, and gives them as the reply. */
  private place(stones: Stones, points: readonly Point[]): Reply {
    const texts = points.map(formatXY);
    for (const [index, text] of texts.entries()) unwrap(stones.add(text, index % 2 === 0));
    return ok(texts.join(' '));
  }

  private sayStones(firstNumber: number, points: readonly Point[]): Reply {
    for (const [index, { column, row }] of points.entries()) {
      this.host.say(`MESSAGE SWAP2 MOVE${firstNumber + index} ${column} ${row}`);
    }
    return ok(null);
  }
}

/** The first word in lower case, and the rest. */
function splitWord(text: string): [string, string] {
  const [word = ''] = text.split(/\s/, 1);
  return [word.toLowerCase(), text.slice(word.length).trim()];
}

function addListed(stones: Stones, text: string, command: string): Result<Stones> {
  // These lists name no owners. In Swap2 it is White who decides, so we start out as White.
  if (command !== 'board' && command !== 'yxboard')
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
