import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import type { App } from '../shell/app.ts';
import type { Item } from '../shell/item.ts';

export const LEARNER = 'learner';
export const MAX_NAME_LENGTH = 20;

/** An item holds entries by topic and key. Two versions of it are joined by taking the entries of both. */
type Topics = Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;

/** One person's name and progress, as one item. It is first saved with the first entry. */
export class Learner {
  constructor(
    private readonly app: App,
    readonly id: string,
  ) {}

  /** A device's first learner also owns the progress from before there were learners. */
  get isFirst(): boolean {
    return this.id === LEARNER;
  }

  /** It is empty for someone who has never shared the device. */
  get name(): string {
    return this.item?.name ?? '';
  }

  get item(): Item | undefined {
    return this.app.collection.get(this.id);
  }

  /** It stays the same object until one of its entries changes. */
  topic(name: string): Topics[string] {
    return topicIn(this.item?.data, name);
  }

  entry<Data>(
    topic: string,
    key: string,
    schema: v.GenericSchema<unknown, Data>,
  ): Data | undefined {
    return validated(schema, this.topic(topic)?.[key]);
  }

  note(topic: string, entries: Readonly<Record<string, unknown>>): void {
    const data = { ...Object(this.item?.data), [topic]: { ...this.topic(topic), ...entries } };
    // Someone who was removed in another tab stays in the bin.
    const deletedAt = this.item?.deletedAt ?? null;
    this.app.collection.save({ id: this.id, kind: LEARNER, data, deletedAt });
  }

  rename(name: string): void {
    this.app.collection.save({ id: this.id, kind: LEARNER, name });
  }

  /** Moves the item to the bin. */
  remove(): void {
    this.app.collection.save({ id: this.id, kind: LEARNER, deletedAt: this.app.host.date() });
  }

  /** The one who was chosen last is the current one, in every tab. */
  choose(): void {
    const latest = Math.max(0, ...allLearners(this.app).map(chosenAt));
    this.note('choices', { chosenAt: Math.max(this.app.host.date(), latest + 1) });
  }
}

/** In the order in which they were added. */
export function allLearners(app: App): Learner[] {
  return app.collection
    .list(LEARNER)
    .sort((one, other) => one.createdAt - other.createdAt)
    .map(({ id }) => new Learner(app, id));
}

export function currentLearner(app: App): Learner {
  const [chosen] = allLearners(app).sort((one, other) => chosenAt(other) - chosenAt(one));
  let id = LEARNER;
  // Progress that is in the bin stays as it is, so a fresh start needs another id.
  while (!chosen && app.collection.get(id)) id += '+';
  return chosen ?? new Learner(app, id);
}

/** Makes the learner who is sought the current one, if there is such a learner. */
export function switchLearner(app: App, isSought: (learner: Learner) => boolean): void {
  const sought = allLearners(app).find(isSought);
  if (sought && sought.id !== currentLearner(app).id) sought.choose();
}

/** The name to show. It is empty unless several people share the device. */
export function shownName(app: App, { id, name }: Learner): string {
  const all = allLearners(app);
  if (all.length < 2) return '';
  return name || app.texts.shell.player(all.findIndex((each) => each.id === id) + 1);
}

export function topicIn(data: unknown, name: string): Topics[string] {
  const topic: unknown = Object(data)[name];
  return typeof topic === 'object' && topic !== null ? (topic as Topics[string]) : undefined;
}

/** Leaves out the entries that are damaged. */
export function entriesOf<Data>(
  topic: Topics[string],
  schema: v.GenericSchema<unknown, Data>,
): Data[] {
  return Object.values(topic ?? {}).flatMap((entry) => validated(schema, entry) ?? []);
}

function chosenAt(learner: Learner): number {
  return learner.entry('choices', 'chosenAt', v.number()) ?? 0;
}
