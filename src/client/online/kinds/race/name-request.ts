import type { RaceRoom } from '../../../../rooms/kinds/race/kind.ts';
import { tidyName } from '../../../../rooms/room.ts';
import type { AnswerIntent } from '../../../shell/page.ts';
import { Timers } from '../../../shell/timers.ts';
import { NicknameField, type NicknameModel } from '../../entry.ts';
import type { BoardContext } from '../../kind.ts';

/** A pupil may never press Save, so a pause this long in the typing saves the nickname too. */
const PAUSE_MS = 1000;
/** A pupil who has pressed a key within this time is still typing. */
const TYPING_MS = 8000;

export type NicknameIntent = AnswerIntent | { readonly type: 'submit' | 'saveNickname' };

/** Whether the viewer's name is in the results of a race that is over. */
export function isInResults({ phase, place }: RaceRoom): boolean {
  return phase === 'over' && place > 0;
}

/**
 * Asks a pupil for a name while they wait for a race. Someone who is typing at the start, or comes
 * later with no name, keeps the field above their cards until they save it.
 */
export class NameRequest {
  private field: NicknameField | null = null;
  private typedAt = Number.NEGATIVE_INFINITY;
  private isSubmitted = false;
  private room: RaceRoom | null = null;
  private readonly timers: Timers<'pause'>;

  constructor(private readonly context: BoardContext) {
    this.timers = new Timers(context.app.host.clock);
  }

  model(): NicknameModel | null {
    return this.field?.model(this.context.app.texts) ?? null;
  }

  update(room: RaceRoom): void {
    const person = room.role === 'racer' ? room.people[room.you ?? -1] : undefined;
    if (person && !person.wasRemoved && this.asks(room, person.name))
      this.field ??= new NicknameField(person.name, this.context.rename);
    else this.field = null;
    this.room = room;
  }

  send(intent: NicknameIntent): void {
    if (intent.type === 'answer') {
      this.field?.answer(intent);
      this.typedAt = this.context.app.host.clock.now();
      this.isSubmitted = false;
      this.timers.set('pause', PAUSE_MS, () => this.field?.save());
    } else {
      this.field?.save();
      this.isSubmitted ||= intent.type === 'submit';
      if (this.room) this.update(this.room);
    }
  }

  dispose(): void {
    this.field?.save();
    this.timers.cancelAll();
  }

  private asks(room: RaceRoom, name: string): boolean {
    const { field, room: before } = this;
    if (room.phase !== 'racing') return !isInResults(room);
    if (!before) return name === '';
    if (!field || (this.isSubmitted && tidyName(field.text) === name)) return false;
    const isTyping = this.context.app.host.clock.now() - this.typedAt < TYPING_MS;
    return before.round === room.round || isTyping;
  }
}
