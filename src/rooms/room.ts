import { at, range } from '../core/list.ts';
import { err, ok, type Result } from '../core/result.ts';
import type { Attendance } from './attendance.ts';
import type { Contest, MemberCommand, RoomEvent } from './contest.ts';
import type { Member } from './member.ts';

export const MAX_NAME_LENGTH = 20;
/** This counts everyone who has ever joined, including those who were removed. */
const MAX_MEMBERS = 200;
/** How many command ids are kept for each member. A client never has this many unanswered. */
const REMEMBERED_IDS = 8;
/** Since version 2, someone who joins a race that has begun is late, or waits for the next. */
const RULES_VERSION = 2;

export interface LoggedCommand extends Omit<MemberCommand, 'member' | 'isNewcomer'> {
  /** A hash of the sender's token. */
  readonly key: string;
  readonly id: string;
}

/** One entry of a room's log. It is stored as JSON, so its keys must not be renamed. */
export type LogEntry<Setup> =
  LoggedCommand | { readonly happening: RoomEvent<Setup>; readonly at: number };

export interface Person {
  /** This is empty if they gave no nickname. */
  readonly name: string;
  /** A removed person can rejoin, and is then shown by number only. */
  readonly wasRemoved: boolean;
}

export interface Members {
  readonly you: Member | null;
  readonly people: readonly Person[];
}

interface Sender {
  readonly key: string;
  readonly recentIds: readonly string[];
}

/**
 * A contest and its members. It is immutable: applying a log's entries in order rebuilds the room.
 */
export class Room<Setup, View> {
  constructor(
    readonly contest: Contest<Setup, View>,
    readonly people: readonly Person[] = [],
    private readonly senders: readonly Sender[] = [],
  ) {}

  get members(): Member[] {
    return range(this.people.length).filter((member) => !this.contest.vacant.includes(member));
  }

  memberWith(key: string): Member | null {
    const { vacant } = this.contest;
    const member = this.senders.findIndex((sender, n) => sender.key === key && !vacant.includes(n));
    return member < 0 ? null : member;
  }

  hasDone(key: string, id: string): boolean {
    return this.senders.some((sender) => sender.key === key && sender.recentIds.includes(id));
  }

  /** Checks a new command in the ways that a replay does not, and gives the entry to apply. */
  admit(entry: LoggedCommand, attendance: Attendance): Result<LoggedCommand> {
    const command = this.commandOf(entry);
    if (!command.ok) return command;
    const refusal = this.contest.refusalOf(command.value, attendance);
    if (refusal) return err(refusal);
    const { member, action } = command.value;
    if (action.kind === 'watch' && this.people[member]?.wasRemoved) return err('nameRemoved');
    if (action.kind !== 'join' && action.kind !== 'rename') return ok(entry);
    const isTaken = this.isTakenFrom(member, action.name);
    if (action.kind === 'rename') return isTaken ? err('nameTaken') : ok(entry);
    // Of two people with one name, the later member is shown with a number, so the newest may keep it.
    const name = isTaken && member < this.people.length ? '' : action.name;
    return ok({ ...entry, action: { kind: 'join', name }, rules: RULES_VERSION });
  }

  apply(entry: LogEntry<Setup>): Result<Room<Setup, View>> {
    if ('happening' in entry) {
      const contest = this.contest.apply(entry.happening, entry.at);
      return contest.ok ? ok(new Room(contest.value, this.people, this.senders)) : contest;
    }
    const sent = this.commandOf(entry);
    if (!sent.ok) return sent;
    const command = sent.value;
    const { key, id } = entry;
    const { member, action } = command;
    const contest = action.kind === 'rename' ? ok(this.contest) : this.contest.act(command);
    if (!contest.ok) return contest;
    const people = this.peopleAfter(command);
    if (!people.ok) return people;
    const recentIds = [id, ...(this.senders[member]?.recentIds ?? [])].slice(0, REMEMBERED_IDS);
    const senders = withItem(this.senders, member, { key, recentIds });
    return ok(new Room(contest.value, people.value, senders));
  }

  private commandOf({
    key,
    action,
    base,
    at,
    date,
    lagMs,
    rules,
  }: LoggedCommand): Result<MemberCommand> {
    const known = this.memberWith(key);
    if (known === null && action.kind !== 'join' && action.kind !== 'enrol')
      return err('notSeated');
    const member = known ?? this.contest.vacant[0] ?? this.people.length;
    if (member >= MAX_MEMBERS) return err('full');
    return ok({ member, action, base, at, date, lagMs, rules, isNewcomer: known === null });
  }

  /** Whether another member has this name. */
  private isTakenFrom(member: Member, typed: string): boolean {
    const name = tidyName(typed).toLowerCase();
    const hasName = (other: Member): boolean => at(this.people, other).name.toLowerCase() === name;
    return name !== '' && this.members.some((other) => other !== member && hasName(other));
  }

  private peopleAfter({ member, action }: MemberCommand): Result<readonly Person[]> {
    const { people } = this;
    // A pupil's name is the contest's to keep, because several may share a device.
    if (action.kind === 'enrol')
      return ok(withItem(people, member, { name: '', wasRemoved: false }));
    if (action.kind === 'remove')
      return ok(withItem(people, action.member, { name: '', wasRemoved: true }));
    if (action.kind !== 'join' && action.kind !== 'rename') return ok(people);
    if (member < people.length && at(people, member).wasRemoved)
      return action.kind === 'join' ? ok(people) : err('nameRemoved');
    const name = tidyName(action.name);
    if (Array.from(name).length > MAX_NAME_LENGTH) return err('longName');
    return ok(withItem(people, member, { name, wasRemoved: false }));
  }
}

/** Puts a name on one line, and removes invisible characters and those that change text direction. */
export function tidyName(typed: string): string {
  return typed
    .replace(/[^ -~\u00a0-\uffff]/g, ' ')
    .replace(/[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function withItem<Item>(items: readonly Item[], place: number, item: Item): Item[] {
  const copy = items.slice();
  copy[place] = item;
  return copy;
}
