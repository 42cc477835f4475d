import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import type { SaveSlot } from '../shell/save-slot.ts';
import type { FormContext } from './kind.ts';

/** The answers to one part of the room form, which stay on the device. Each is unset until given. */
export class Remembered<Entries extends v.ObjectEntries> {
  answers: Partial<v.InferOutput<v.ObjectSchema<Entries, undefined>>>;
  private readonly slot: SaveSlot<Remembered<Entries>['answers']>;

  constructor({ app, isQuick }: FormContext, part: string, entries: Entries) {
    const schema = v.partial(v.object(entries)) as v.GenericSchema<unknown, this['answers']>;
    const read = (data: unknown): this['answers'] | undefined => validated(schema, data);
    this.slot = app.slot({ key: `pairfive.online.form.${part}`, version: 1, read });
    // A quick link always makes the same kind of room.
    this.answers = (!isQuick && this.slot.load()) || {};
  }

  change(answers: Remembered<Entries>['answers']): void {
    this.answers = { ...this.answers, ...answers };
    this.slot.save({ ...this.slot.load(), ...answers });
  }
}
