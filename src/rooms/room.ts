import { at } from '../core/list.ts';
import { err, ok, type Result } from '../core/result.ts';
import type { Contest, Member, MemberCommand, RoomEvent } from './contest.ts';

export const MAX_NAME_LENGTH = 20;
/** This counts everyone who has ever joined, including those who were removed. */
const MAX_MEMBERS = 200;
/** How many command ids are kept for each member. A client never has this many unanswered. */
const REMEMBERED_IDS = 8;

export interface LoggedCommand extends Omit<MemberCommand, 'member'> {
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

  memberWith(key: string): Member | null {
    const member = this.senders.findIndex((sender) => sender.key === key);
    return member < 0 ? null : member;
  }

  hasDone(key: string, id: string): boolean {
    return this.senders.some((sender) => sender.key === key && sender.recentIds.includes(id));
  }

  apply(entry: LogEntry<Setup>): Result<Room<Setup, View>> {
    if ('happening' in entry) {
      const contest = this.contest.apply(entry.happening, entry.at);
      return contest.ok ? ok(new Room(contest.value, this.people, this.senders)) : contest;
    }
    const { key, id, action, base, at, lagMs } = entry;
    const member = this.memberWith(key) ?? (action.kind === 'join' ? this.people.length : null);
    if (member === null) return err('notSeated');
    if (member >= MAX_MEMBERS) return err('full');
    const command = { member, action, base, at, lagMs };
    const contest = action.kind === 'rename' ? ok(this.contest) : this.contest.act(command);
    if (!contest.ok) return contest;
    const people = this.peopleAfter(command);
    if (!people.ok) return people;
    const recentIds = [id, ...(this.senders[member]?.recentIds ?? [])].slice(0, REMEMBERED_IDS);
    const senders = withItem(this.senders, member, { key, recentIds });
    return ok(new Room(contest.value, people.value, senders));
  }

  private peopleAfter({ member, action }: MemberCommand): Result<readonly Person[]> {
    const { people } = this;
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
