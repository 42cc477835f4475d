import { unique } from '../../../core/list.ts';
import { type Random, shuffled } from '../../../core/random.ts';
import { err, ok, type Result } from '../../../core/result.ts';
import { type DeckSource, pairsOf } from '../../../decks/deck-source.ts';
import type { Pair } from '../../../games/memory/cards.ts';
import { memory } from '../../../games/memory/game.ts';
import type { MemorySetup } from '../../../games/memory/rules.ts';
import { Match, newRecord } from '../../../match/match.ts';
import { type Attendance, NOBODY } from '../../attendance.ts';
import { boardsOf, type CardBoard, type CardMatch } from '../../card-board.ts';
import type { Contest, ContestView, MemberCommand, RoomEvent } from '../../contest.ts';
import { type Draw, deckOf, nextDraw, type Stock } from '../../draw.ts';
import type { Member } from '../../member.ts';
import {
  byRank,
  countMissed,
  pairsMissed,
  type RaceSummary,
  raceSummaryOf,
  type Standing,
  scoreOf,
} from './results.ts';

export const MAX_RACERS = 60;
const TEACHER: Member = 0;
/** A reload or a change of network takes less than this, and so does not end a race. */
const PATIENCE_MS = 15_000;

/** What every racer gets in one race, each racer in a different order. */
interface Course {
  readonly draw: Draw;
  readonly deck: DeckSource;
  readonly pairs: readonly Pair[];
  show(match: CardMatch): CardBoard;
}

export interface RaceView extends ContestView {
  readonly role: 'teacher' | 'racer' | 'spectator';
  readonly phase: 'lobby' | 'racing' | 'over';
  /** A racer's own board. Each has a revision, so that racers never make each other stale. */
  readonly board: CardBoard | null;
  /** The racer's rank, counted from 1. It is 0 for someone who is not in this race. */
  readonly place: number;
  readonly racers: number;
  /** How many pupils have come since the race ended, and wait for the next. */
  readonly waiting: number;
  /** The leader comes first. A racer who is still playing gets only `place`, to save traffic. */
  readonly standings: readonly Standing[] | null;
  readonly summary: RaceSummary | null;
}

interface Racer {
  readonly standing: Standing;
  readonly match: CardMatch | null;
  readonly revision: number;
  readonly missed: readonly Pair[];
}

interface RaceState {
  readonly phase: RaceView['phase'];
  readonly round: number;
  readonly startedAt: number;
  readonly racers: readonly Racer[];
  readonly waiting: readonly Member[];
  readonly vacant: readonly Member[];
  readonly course: Course;
  /** From the start of another race until its deal, this has the pairs missed in the last one. */
  readonly toRepeat: readonly Pair[] | null;
}

type Deal = MemorySetup & Draw;
type Next = Result<Contest<Deal, RaceView>>;

function courseOf(stock: Stock, draw: Draw): Course {
  const deck = deckOf(stock.deck, draw);
  return { draw, deck, pairs: pairsOf(deck), show: boardsOf(deck) };
}

function atStart(member: Member, revision: number): Racer {
  return {
    standing: { member, found: 0, attempts: 0, mistakes: 0, ms: null },
    match: null,
    revision,
    missed: [],
  };
}

/**
 * A contest in which each racer plays their own board. The room's maker is the teacher, and has
 * none.
 */
export class Race implements Contest<Deal, RaceView> {
  readonly deadline = null;
  readonly patienceMs = PATIENCE_MS;
  private shared?: {
    readonly standings: readonly Standing[];
    readonly summary: RaceSummary | null;
  };

  private constructor(
    private readonly stock: Stock,
    private readonly state: RaceState,
  ) {}

  static open(stock: Stock, first: Draw): Race {
    const nobody = { racers: [], waiting: [], vacant: [] };
    const course = courseOf(stock, first);
    const lobby = { phase: 'lobby', round: 0, startedAt: 0, toRepeat: null } as const;
    return new Race(stock, { ...lobby, ...nobody, course });
  }

  get expectedMoves(): number {
    const { phase, racers } = this.state;
    return phase === 'racing' ? 4 * this.stock.pairs * racers.length : 0;
  }

  get vacant(): readonly Member[] {
    return this.state.vacant;
  }

  get hasBegun(): boolean {
    return this.state.round > 0;
  }

  view(member: Member | null): RaceView {
    const { phase, round, racers, waiting, course } = this.state;
    this.shared ??= {
      standings: racers.map(({ standing }) => standing).sort(byRank),
      summary:
        phase === 'over'
          ? raceSummaryOf(
              racers.map(({ missed }) => missed),
              course.pairs,
              course.deck,
            )
          : null,
    };
    const { standings, summary } = this.shared;
    const racer = this.racer(member);
    const isPlaying = phase === 'racing' && racer?.standing.ms === null;
    return {
      hasFreeSeat: this.hasFreeSeat,
      role: member === TEACHER ? 'teacher' : this.isPupil(member) ? 'racer' : 'spectator',
      phase,
      round,
      board: racer?.match ? course.show(racer.match) : null,
      revision: racer?.revision ?? round,
      place: racer ? standings.indexOf(racer.standing) + 1 : 0,
      racers: racers.length,
      waiting: waiting.length,
      standings: isPlaying ? null : standings,
      summary,
    };
  }

  /** Each board is shuffled anew, so neither a neighbour's screen nor a second seat helps. */
  due(_now: number, random: Random, attendance = NOBODY): RoomEvent<Deal> | null {
    const { phase, racers, course, toRepeat } = this.state;
    if (phase !== 'racing') return null;
    if (toRepeat) {
      const draw = nextDraw(this.stock, course.draw, toRepeat, random);
      return { kind: 'deal', setup: { ...draw, seats: 1 } };
    }
    const member = racers.find(({ match }) => !match)?.standing.member;
    if (!member) return this.waitsOnlyForGone(attendance) ? { kind: 'timeout' } : null;
    return {
      kind: 'deal',
      member,
      setup: { cards: shuffled(course.draw.cards, random), seats: 1 },
    };
  }

  /** A deal for no member is the course. In older logs there is none, and each race has the first. */
  apply(event: RoomEvent<Deal>): Next {
    if (event.kind === 'timeout') return this.with({ phase: 'over' });
    if (event.kind !== 'deal') return err('notAllowed');
    if (event.member === undefined)
      return this.with({ course: courseOf(this.stock, event.setup), toRepeat: null });
    const racer = this.racer(event.member);
    if (!racer) return err('notSeated');
    const match = Match.open(memory, newRecord(event.setup));
    if (!match.ok) return match;
    return this.replace(racer, { ...racer, match: match.value }, { toRepeat: null });
  }

  /** The names in the results stay as they were at the end. */
  refusalOf({ member, action }: MemberCommand): string | null {
    const setsName = action.kind === 'join' || action.kind === 'rename';
    return setsName && this.state.phase === 'over' && this.racer(member) ? 'nameInResults' : null;
  }

  act(command: MemberCommand): Next {
    const { member, action, base, at } = command;
    const { phase, round, racers, waiting } = this.state;
    if (action.kind === 'join') return this.join(command);
    if (action.kind === 'watch') return this.giveUpSeat(member);
    if (action.kind === 'move') return this.move(action.move, command);
    if (member !== TEACHER) return err('notAllowed');
    if (base !== round) return err('stale');
    switch (action.kind) {
      case 'start': {
        if (phase === 'racing') return err('stale');
        if (racers.length + waiting.length === 0) return err('waiting');
        const missed = countMissed(racers.flatMap((racer) => racer.missed));
        return this.with({
          phase: 'racing',
          round: round + 1,
          startedAt: at,
          racers: [
            ...racers.map(({ standing, revision }) => atStart(standing.member, revision + 1)),
            ...waiting.map((pupil) => atStart(pupil, round + 1)),
          ],
          waiting: [],
          toRepeat: round > 0 ? missed.map(({ item }) => item) : null,
        });
      }
      case 'finish':
        return phase === 'racing' ? this.with({ phase: 'over' }) : err('gameOver');
      case 'remove': {
        const racer = this.racer(action.member);
        return racer ? this.replace(racer, null) : err('notSeated');
      }
      default:
        return err('notAllowed');
    }
  }

  private racer(member?: Member | null): Racer | undefined {
    return this.state.racers.find(({ standing }) => standing.member === member);
  }

  private get hasFreeSeat(): boolean {
    return this.state.racers.length + this.state.waiting.length < MAX_RACERS;
  }

  private isPupil(member: Member | null): boolean {
    return this.racer(member) !== undefined || this.state.waiting.some((one) => one === member);
  }

  /** Someone who has finished must still be here, or a failure of the class's network would end it. */
  private waitsOnlyForGone({ present, gone }: Attendance): boolean {
    const standings = this.state.racers.map(({ standing }) => standing);
    return (
      standings.every(({ member, ms }) => ms !== null || gone.includes(member)) &&
      standings.some(({ member, ms }) => ms !== null && present.includes(member))
    );
  }

  private join({ member, rules, isNewcomer }: MemberCommand): Next {
    const { phase, racers, waiting } = this.state;
    if (member === TEACHER || this.isPupil(member)) return ok(this);
    if (!this.hasFreeSeat) return err('full');
    const vacant = this.vacant.filter((other) => other !== member);
    if (rules && phase === 'over') return this.with({ vacant, waiting: [...waiting, member] });
    const racer = atStart(member, 0);
    const isLate = rules && isNewcomer && phase === 'racing';
    const standing: Standing = isLate ? { ...racer.standing, isLate: true } : racer.standing;
    return this.with({ vacant, racers: [...racers, { ...racer, standing }] });
  }

  /** A pupil who has a result, or has tried a pair, stays in the race. */
  private giveUpSeat(member: Member): Next {
    const { phase, waiting } = this.state;
    const racer = this.racer(member);
    if (!this.isPupil(member)) return err('notAllowed');
    if (racer && (phase === 'over' || racer.standing.attempts > 0)) return err('stale');
    const vacant = [...this.vacant, member];
    if (racer) return this.replace(racer, null, { vacant });
    return this.with({ vacant, waiting: waiting.filter((other) => other !== member) });
  }

  private move(move: string, command: MemberCommand): Next {
    const { phase, startedAt, course } = this.state;
    const racer = this.racer(command.member);
    if (!racer) return err('notSeated');
    if (phase !== 'racing' || !racer.match) return err(phase === 'over' ? 'gameOver' : 'waiting');
    if (command.base !== racer.revision) return err('stale');
    const match = racer.match.run({ kind: 'move', move });
    if (!match.ok) return match;
    const { status, view } = match.value.snapshot();
    const ms = status.kind === 'over' ? Math.max(0, command.at - startedAt) : null;
    const missed =
      view.mistakes > racer.standing.mistakes
        ? unique([...racer.missed, ...pairsMissed(match.value, view, course.pairs)])
        : racer.missed;
    const standing = { ...racer.standing, ...scoreOf(view), ms };
    const revision = racer.revision + 1;
    return this.replace(racer, { standing, match: match.value, revision, missed });
  }

  /** The race ends by itself once nobody is left playing. */
  private replace(before: Racer, after: Racer | null, changes: Partial<RaceState> = {}): Next {
    const { phase } = this.state;
    const racers = this.state.racers
      .map((racer) => (racer === before ? after : racer))
      .filter((racer) => racer !== null);
    const isDone = phase === 'racing' && racers.every(({ standing }) => standing.ms !== null);
    return this.with({ ...changes, racers, phase: isDone ? 'over' : phase });
  }

  private with(changes: Partial<RaceState>): Next {
    return ok(new Race(this.stock, { ...this.state, ...changes }));
  }
}
