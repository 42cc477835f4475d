import { cached } from '../../../core/cached.ts';
import type { Random } from '../../../core/random.ts';
import { err, ok, type Result } from '../../../core/result.ts';
import type { OwnFace } from '../../../decks/deck-part.ts';
import { Quiz, type QuizSetup, type Reply } from '../../../practice/quiz.ts';
import { isTwin, type Word } from '../../../practice/words.ts';
import type { Attendance } from '../../attendance.ts';
import type { Contest, ContestView, MemberCommand, RoomEvent } from '../../contest.ts';
import type { Member } from '../../member.ts';
import type { Action } from '../../protocol.ts';
import { MAX_NAME_LENGTH, tidyName } from '../../room.ts';
import { type OwnWork, ownWorkOf, type Pupil, type PupilRow, rowOf } from './pupil.ts';

const MAX_PUPILS = 120;
export const MAX_TRIES = 10;
/** A room is kept beyond its deadline, so that must not be far off. */
const FURTHEST_DEADLINE_MS = 100 * 86_400_000;

const TEACHER: Member = 0;
const NONE_VACANT: readonly Member[] = [];

export interface HomeworkView extends ContestView {
  readonly dueAt: number;
  readonly isClosed: boolean;
  /** The work of the pupil whose name this device gave last. */
  readonly own: OwnWork | null;
  /** Only the teacher gets this. */
  readonly table: { readonly words: readonly Word[]; readonly pupils: readonly PupilRow[] } | null;
}

interface HomeworkState {
  readonly dueAt: number;
  readonly isClosed: boolean;
  readonly isErased: boolean;
  readonly pupils: readonly Pupil[];
  /** The number of the pupil at each member's device. */
  readonly seated: Readonly<Record<Member, number>>;
  readonly enrolled: number;
  /** Counts the changes to pupils, so that no two have the same revision. */
  readonly changes: number;
}

type Task = Omit<QuizSetup, 'seed'>;
type Next = Result<Contest<never, HomeworkView>>;

/** A pupil who has not changed is shown by the same objects, so that nothing is sent again. */
const OWN_WORK = new WeakMap<Pupil, OwnWork>();
const ROWS = new WeakMap<Pupil, PupilRow>();

/** Words that each pupil practises alone, at any time up to a deadline. The maker is the teacher. */
export class Homework implements Contest<never, HomeworkView> {
  readonly hasBegun = true;
  readonly isPrivate = true;
  readonly deadline = null;
  readonly vacant = NONE_VACANT;
  readonly patienceMs = Number.POSITIVE_INFINITY;
  private table: HomeworkView['table'] = null;

  private constructor(
    private readonly task: Task,
    private readonly state: HomeworkState,
  ) {}

  static open({ words, mode, dueAt }: Task & { readonly dueAt: number }): Homework {
    const nobody = { pupils: [], seated: {}, enrolled: 0, changes: 0 };
    return new Homework({ words, mode }, { dueAt, isClosed: false, isErased: false, ...nobody });
  }

  get calendar(): Contest<never, HomeworkView>['calendar'] {
    return { keptFrom: this.state.dueAt, isErased: this.state.isErased };
  }

  /** One move is kept in hand, so that deleting the homework ends a game, which is never refused. */
  get expectedMoves(): number {
    const { pupils, isErased } = this.state;
    const working = pupils.filter((pupil) => unfinishedTry(pupil)).length;
    return isErased ? 0 : 1 + 2 * this.task.words.length * working;
  }

  view(member: Member | null): HomeworkView {
    const { words } = this.task;
    const { dueAt, isClosed, pupils } = this.state;
    const pupil = this.pupilAt(member);
    if (member === TEACHER)
      this.table ??= {
        words,
        pupils: pupils.map((each) => cached(ROWS, each, () => rowOf(each, words))),
      };
    return {
      // Nobody is seated just for looking. A pupil joins by giving a name.
      hasFreeSeat: false,
      round: 0,
      revision: pupil?.revision ?? 0,
      ...{ dueAt, isClosed },
      own: pupil ? cached(OWN_WORK, pupil, ownWorkOf) : null,
      table: member === TEACHER ? this.table : null,
    };
  }

  due(_now: number, _random: Random, _attendance?: Attendance, date = 0): RoomEvent<never> | null {
    return date >= this.state.dueAt && !this.state.isClosed ? { kind: 'timeout' } : null;
  }

  apply({ kind }: RoomEvent<never>): Next {
    return kind === 'timeout' ? this.with({ isClosed: true }) : err('notAllowed');
  }

  refusalOf({ member, action, base, date = 0 }: MemberCommand): string | null {
    const { dueAt, isClosed, isErased, pupils } = this.state;
    if (isErased) return 'noSuchRoom';
    if (action.kind === 'join' || action.kind === 'postpone') {
      const deadline = action.kind === 'postpone' ? action.dueAt : dueAt;
      return deadline > date && deadline <= date + FURTHEST_DEADLINE_MS ? null : 'badDeadline';
    }
    if (action.kind === 'enrol') {
      const name = tidyName(action.name);
      if (name === '') return 'noName';
      if (Array.from(name).length > MAX_NAME_LENGTH) return 'longName';
      if (this.named(name, member)) return null;
      return isClosed ? 'pastDeadline' : pupils.length >= MAX_PUPILS ? 'classFull' : null;
    }
    if (action.kind !== 'start' && action.kind !== 'reply')
      return member === TEACHER ? null : 'notAllowed';
    const pupil = this.pupilAt(member);
    const quiz = pupil && unfinishedTry(pupil);
    if (isClosed) return 'pastDeadline';
    if (pupil?.revision !== base) return 'stale';
    if (action.kind === 'reply') return quiz?.reply(action).ok ? null : 'stale';
    return quiz ? 'stale' : pupil.tries.length >= MAX_TRIES ? 'noMoreTries' : null;
  }

  act({ member, action, date = 0 }: MemberCommand): Next {
    if (member === TEACHER) {
      if (action.kind === 'join') return ok(this);
      if (action.kind === 'postpone') return this.with({ dueAt: action.dueAt, isClosed: false });
      if (action.kind === 'erase') return this.with({ isErased: true, pupils: [] });
      if (action.kind === 'correct') return this.correct(action);
      if (action.kind !== 'strike') return err('notAllowed');
      return this.with({
        pupils: this.state.pupils.filter(({ number }) => number !== action.pupil),
      });
    }
    if (action.kind === 'enrol') return this.enrol(tidyName(action.name), member);
    const pupil = this.pupilAt(member);
    if (pupil && action.kind === 'start') {
      const quiz = Quiz.start({ ...this.task, seed: date + pupil.number });
      return this.replace({ ...pupil, tries: [...pupil.tries, quiz] });
    }
    return pupil && action.kind === 'reply' ? this.reply(pupil, action, date) : err('notAllowed');
  }

  private pupilAt(member: Member | null): Pupil | undefined {
    const { pupils, seated } = this.state;
    return pupils.find(({ number }) => number === seated[member ?? TEACHER]);
  }

  /** A name counts only on the device that gave it, or typing a classmate's would show their work. */
  private named(name: string, member: Member): Pupil | undefined {
    return this.state.pupils.find(
      (pupil) => pupil.member === member && pupil.name.toLowerCase() === name.toLowerCase(),
    );
  }

  private enrol(name: string, member: Member): Next {
    const { pupils, seated, enrolled, changes } = this.state;
    const known = this.named(name, member);
    if (known) return this.with({ seated: { ...seated, [member]: known.number } });
    const number = enrolled + 1;
    const pupil = { number, name, member, tries: [], doneAt: null, revision: changes + 1 };
    return this.with({
      pupils: [...pupils, pupil],
      seated: { ...seated, [member]: number },
      enrolled: number,
      changes: changes + 1,
    });
  }

  /** A logged reply that no longer fits is passed over, so that a better judge cannot spoil a room. */
  private reply(pupil: Pupil, reply: Reply, date: number): Next {
    const next = unfinishedTry(pupil)?.reply(reply);
    if (!next?.ok) return ok(this);
    const doneAt = pupil.doneAt ?? (next.value.isOver ? date : null);
    return this.replace({ ...pupil, tries: [...pupil.tries.slice(0, -1), next.value], doneAt });
  }

  /** A blank text leaves that side as it is. No revision changes, so no reply on its way goes stale. */
  private correct({ place, answer, prompt }: Extract<Action, { kind: 'correct' }>): Next {
    const before = this.task.words[place];
    if (!before) return err('notAllowed');
    const mended = (face: OwnFace, text: string): OwnFace =>
      text.trim() ? { ...face, text: text.trim() } : face;
    // A dictated word is its own prompt, which must not come to show the answer.
    const after = {
      ...before,
      answer: mended(before.answer, answer),
      prompt: mended(before.prompt, isTwin(before) ? answer : prompt),
    };
    const words = this.task.words.map((word) => (word === before ? after : word));
    const pupils = this.state.pupils.map((pupil) => ({
      ...pupil,
      tries: pupil.tries.map((quiz) => quiz.corrected(before, after)),
    }));
    return ok(new Homework({ ...this.task, words }, { ...this.state, pupils }));
  }

  private replace(pupil: Pupil): Next {
    const changes = this.state.changes + 1;
    const after = { ...pupil, revision: changes };
    const pupils = this.state.pupils.map((each) => (each.number === pupil.number ? after : each));
    return this.with({ pupils, changes });
  }

  private with(changes: Partial<HomeworkState>): Next {
    return ok(new Homework(this.task, { ...this.state, ...changes }));
  }
}

function unfinishedTry({ tries }: Pupil): Quiz | undefined {
  const latest = tries[tries.length - 1];
  return latest?.isOver ? undefined : latest;
}
