import type { Random } from '../core/random.ts';
import { err, ok, type Result } from '../core/result.ts';
import { Match, newRecord } from '../match/match.ts';
import type { Contest, Deed, Happening, Member, Playing, Seen } from './contest.ts';

export const MAX_RACERS = 60;
const TEACHER: Member = 0;

/** How far one racer has come. It gives away nothing that is on the board. */
export interface Headway {
  readonly found: number;
  readonly attempts: number;
  readonly mistakes: number;
}

export interface RaceRules<Setup, State, View, Board, Summary>
  extends Playing<Setup, State, View, Board> {
  headway(view: View): Headway;
  /** What the class can learn from all its boards. Shown only after the race. */
  summarise(views: readonly View[]): Summary;
}

export interface Standing extends Headway {
  readonly member: Member;
  /** From the start of the race, for one who has finished. */
  readonly ms: number | null;
}

export interface RaceView<Board, Summary> extends Seen {
  readonly role: 'teacher' | 'racer' | 'spectator';
  readonly phase: 'lobby' | 'racing' | 'over';
  /** A racer's own board. Each has a revision, so that racers never make each other stale. */
  readonly board: Board | null;
  /** From 1, among `racers`. */
  readonly place: number;
  readonly racers: number;
  /** The leader first. A racer who is still playing gets only `place`, which spares the network. */
  readonly standings: readonly Standing[] | null;
  readonly summary: Summary | null;
}

interface Racer<ItsMatch> {
  readonly standing: Standing;
  readonly match: ItsMatch | null;
  readonly revision: number;
}

interface Progress<ItsMatch> {
  readonly phase: RaceView<never, never>['phase'];
  readonly round: number;
  readonly startedAt: number;
  readonly racers: readonly Racer<ItsMatch>[];
}

type Next<Setup, Board, Summary> = Result<Contest<Setup, RaceView<Board, Summary>>>;

function atStart(member: Member, revision: number): Racer<never> {
  return {
    standing: { member, found: 0, attempts: 0, mistakes: 0, ms: null },
    match: null,
    revision,
  };
}

function byRank(one: Standing, other: Standing): number {
  const time = (one.ms ?? 0) - (other.ms ?? 0);
  return (
    other.found - one.found || time || one.mistakes - other.mistakes || one.member - other.member
  );
}

/** Everyone plays a board of their own at once. The room's maker is the teacher, and has none. */
export class Race<Setup, State, View, Board, Summary>
  implements Contest<Setup, RaceView<Board, Summary>>
{
  readonly deadline = null;
  private shared?: { readonly standings: readonly Standing[]; readonly summary: Summary | null };

  constructor(
    private readonly rules: RaceRules<Setup, State, View, Board, Summary>,
    private readonly progress: Progress<Match<Setup, State, View>> = {
      phase: 'lobby',
      round: 0,
      startedAt: 0,
      racers: [],
    },
  ) {}

  get hasBegun(): boolean {
    return this.progress.round > 0;
  }

  view(member: Member | null): RaceView<Board, Summary> {
    const { phase, round, racers } = this.progress;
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
  due(_now: number, random: Random): Happening<Setup> | null {
    const { phase, racers } = this.progress;
    const member = phase === 'racing' && racers.find(({ match }) => !match)?.standing.member;
    return member ? { kind: 'deal', member, setup: this.rules.deal(random) } : null;
  }

  undergo(happening: Happening<Setup>): Next<Setup, Board, Summary> {
    if (happening.kind !== 'deal') return err('noClock');
    const racer = this.racer(happening.member);
    if (!racer) return err('notSeated');
    const match = Match.open(this.rules.game, newRecord(happening.setup));
    return match.ok ? this.replace(racer, { ...racer, match: match.value }) : match;
  }

  act(deed: Deed): Next<Setup, Board, Summary> {
    const { member, action, base, at } = deed;
    const { phase, round, racers } = this.progress;
    if (action.kind === 'join') return this.join(member);
    if (action.kind === 'move') return this.move(action.move, deed);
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

  private racer(member?: Member | null): Racer<Match<Setup, State, View>> | undefined {
    return this.progress.racers.find(({ standing }) => standing.member === member);
  }

  private summary(): Summary {
    const matches = this.progress.racers.map(({ match }) => match).filter((each) => each !== null);
    return this.rules.summarise(matches.map((match) => match.snapshot().view));
  }

  private join(member: Member): Next<Setup, Board, Summary> {
    const { racers } = this.progress;
    if (member === TEACHER || this.racer(member)) return ok(this);
    if (racers.length >= MAX_RACERS) return err('full');
    return this.with({ racers: [...racers, atStart(member, 0)] });
  }

  private move(move: string, deed: Deed): Next<Setup, Board, Summary> {
    const { phase, startedAt } = this.progress;
    const racer = this.racer(deed.member);
    if (!racer) return err('notSeated');
    if (phase !== 'racing' || !racer.match) return err(phase === 'over' ? 'gameOver' : 'waiting');
    if (deed.base !== racer.revision) return err('stale');
    const match = racer.match.run({ kind: 'move', move });
    if (!match.ok) return match;
    const { status, view } = match.value.snapshot();
    const ms = status.kind === 'over' ? Math.max(0, deed.at - startedAt) : null;
    const standing = { member: deed.member, ...this.rules.headway(view), ms };
    return this.replace(racer, { standing, match: match.value, revision: racer.revision + 1 });
  }

  /** The race ends by itself once nobody is left playing. */
  private replace(
    before: Racer<Match<Setup, State, View>>,
    after: Racer<Match<Setup, State, View>> | null,
  ): Next<Setup, Board, Summary> {
    const { phase } = this.progress;
    const racers = this.progress.racers
      .map((racer) => (racer === before ? after : racer))
      .filter((racer) => racer !== null);
    const isDone = phase === 'racing' && racers.every(({ standing }) => standing.ms !== null);
    return this.with({ racers, phase: isDone ? 'over' : phase });
  }

  private with(changes: Partial<Progress<Match<Setup, State, View>>>): Next<Setup, Board, Summary> {
    return ok(new Race(this.rules, { ...this.progress, ...changes }));
  }
}
