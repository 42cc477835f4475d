import { type Random, shuffled } from '../../../core/random.ts';
import { err, ok, type Result } from '../../../core/result.ts';
import type { DeckSource } from '../../../decks/deck-source.ts';
import type { Card } from '../../../games/memory/cards.ts';
import { memory } from '../../../games/memory/game.ts';
import type { MemorySetup } from '../../../games/memory/rules.ts';
import { Match, newRecord } from '../../../match/match.ts';
import type { CardBoard, CardMatch } from '../../card-board.ts';
import type { Contest, ContestView, Member, MemberCommand, RoomEvent } from '../../contest.ts';
import { byRank, type RaceSummary, type Standing, scoreOf, summaryOf } from './results.ts';

export const MAX_RACERS = 60;
const TEACHER: Member = 0;

interface RaceRules {
  readonly deck: DeckSource;
  /** The cards that every racer gets, each racer in a different order. */
  readonly cards: readonly Card[];
  show(match: CardMatch): CardBoard;
}

export interface RaceView extends ContestView {
  readonly role: 'teacher' | 'racer' | 'spectator';
  readonly phase: 'lobby' | 'racing' | 'over';
  /** A racer's own board. Each has a revision, so that racers never make each other stale. */
  readonly board: CardBoard | null;
  /** The racer's rank, counted from 1. It is 0 for someone who is not racing. */
  readonly place: number;
  readonly racers: number;
  /** The leader comes first. A racer who is still playing gets only `place`, to save traffic. */
  readonly standings: readonly Standing[] | null;
  readonly summary: RaceSummary | null;
}

interface Racer {
  readonly standing: Standing;
  readonly match: CardMatch | null;
  readonly revision: number;
}

interface RaceState {
  readonly phase: RaceView['phase'];
  readonly round: number;
  readonly startedAt: number;
  readonly racers: readonly Racer[];
}

type Next = Result<Contest<MemorySetup, RaceView>>;

function atStart(member: Member, revision: number): Racer {
  return {
    standing: { member, found: 0, attempts: 0, mistakes: 0, ms: null },
    match: null,
    revision,
  };
}

/**
 * A contest in which each racer plays their own board. The room's maker is the teacher, and has
 * none.
 */
export class Race implements Contest<MemorySetup, RaceView> {
  readonly deadline = null;
  private shared?: {
    readonly standings: readonly Standing[];
    readonly summary: RaceSummary | null;
  };

  constructor(
    private readonly rules: RaceRules,
    private readonly state: RaceState = {
      phase: 'lobby',
      round: 0,
      startedAt: 0,
      racers: [],
    },
  ) {}

  get hasBegun(): boolean {
    return this.state.round > 0;
  }

  view(member: Member | null): RaceView {
    const { phase, round, racers } = this.state;
    this.shared ??= {
      standings: racers.map(({ standing }) => standing).sort(byRank),
      summary: phase === 'over' ? this.summary() : null,
    };
    const { standings, summary } = this.shared;
    const racer = this.racer(member);
    const isPlaying = phase === 'racing' && racer?.standing.ms === null;
    return {
      hasFreeSeat: racers.length < MAX_RACERS,
      role: member === TEACHER ? 'teacher' : racer ? 'racer' : 'spectator',
      phase,
      round,
      board: racer?.match ? this.rules.show(racer.match) : null,
      revision: racer?.revision ?? round,
      place: racer ? standings.indexOf(racer.standing) + 1 : 0,
      racers: racers.length,
      standings: isPlaying ? null : standings,
      summary,
    };
  }

  /** Each board is shuffled anew, so neither a neighbour's screen nor a second seat helps. */
  due(_now: number, random: Random): RoomEvent<MemorySetup> | null {
    const { phase, racers } = this.state;
    const member = phase === 'racing' && racers.find(({ match }) => !match)?.standing.member;
    return member
      ? { kind: 'deal', member, setup: { cards: shuffled(this.rules.cards, random), seats: 1 } }
      : null;
  }

  apply(event: RoomEvent<MemorySetup>): Next {
    if (event.kind !== 'deal') return err('noClock');
    const racer = this.racer(event.member);
    if (!racer) return err('notSeated');
    const match = Match.open(memory, newRecord(event.setup));
    return match.ok ? this.replace(racer, { ...racer, match: match.value }) : match;
  }

  act(command: MemberCommand): Next {
    const { member, action, base, at } = command;
    const { phase, round, racers } = this.state;
    if (action.kind === 'join') return this.join(member);
    if (action.kind === 'move') return this.move(action.move, command);
    if (member !== TEACHER) return err('notAllowed');
    if (base !== round) return err('stale');
    switch (action.kind) {
      case 'start': {
        if (phase === 'racing') return err('stale');
        if (racers.length === 0) return err('waiting');
        const anew = racers.map(({ standing, revision }) => atStart(standing.member, revision + 1));
        return this.with({ phase: 'racing', round: round + 1, startedAt: at, racers: anew });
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

  private summary(): RaceSummary {
    const matches = this.state.racers.map(({ match }) => match).filter((each) => each !== null);
    return summaryOf(
      matches.map((match) => match.snapshot().view),
      this.rules.deck,
    );
  }

  private join(member: Member): Next {
    const { racers } = this.state;
    if (member === TEACHER || this.racer(member)) return ok(this);
    if (racers.length >= MAX_RACERS) return err('full');
    return this.with({ racers: [...racers, atStart(member, 0)] });
  }

  private move(move: string, command: MemberCommand): Next {
    const { phase, startedAt } = this.state;
    const racer = this.racer(command.member);
    if (!racer) return err('notSeated');
    if (phase !== 'racing' || !racer.match) return err(phase === 'over' ? 'gameOver' : 'waiting');
    if (command.base !== racer.revision) return err('stale');
    const match = racer.match.run({ kind: 'move', move });
    if (!match.ok) return match;
    const { status, view } = match.value.snapshot();
    const ms = status.kind === 'over' ? Math.max(0, command.at - startedAt) : null;
    const standing = { member: command.member, ...scoreOf(view), ms };
    return this.replace(racer, { standing, match: match.value, revision: racer.revision + 1 });
  }

  /** The race ends by itself once nobody is left playing. */
  private replace(before: Racer, after: Racer | null): Next {
    const { phase } = this.state;
    const racers = this.state.racers
      .map((racer) => (racer === before ? after : racer))
      .filter((racer) => racer !== null);
    const isDone = phase === 'racing' && racers.every(({ standing }) => standing.ms !== null);
    return this.with({ racers, phase: isDone ? 'over' : phase });
  }

  private with(changes: Partial<RaceState>): Next {
    return ok(new Race(this.rules, { ...this.state, ...changes }));
  }
}
