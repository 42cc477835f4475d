import { idOf } from '../../../decks/pair-id.ts';
import { askedSide } from '../../../decks/sides.ts';
import { type DeckPair, SIDES, type SideName } from '../../../formats/decks/deck.ts';
import { button } from '../../shell/button.ts';
import { type Control, choice } from '../../shell/form.ts';
import type { AnswerIntent, Button } from '../../shell/page.ts';
import type { Field, Sheet } from '../../shell/sheet.ts';
import { Timers } from '../../shell/timers.ts';
import type { EditorContext } from './context.ts';
import type { Microphone } from './device.ts';
import type { Draft } from './draft.ts';

/** A take ends by itself after this long, so that a forgotten one does not record the classroom. */
const LONGEST_TAKE_MS = 10_000;
/** A shorter take was a double tap, and is not kept. */
const SHORTEST_TAKE_MS = 300;

type Step = 'record' | 'next' | 'stop' | 'earlier' | 'later';

export interface RecordScreen {
  readonly kind: 'record';
  readonly side: Field;
  readonly progress: string;
  readonly word: string;
  readonly status: string;
  readonly isRecording: boolean;
  /** The name of the word's sound among the device's files. */
  readonly sound: string | null;
  readonly problem: string;
  readonly buttons: readonly Button[];
}

interface Take {
  /** The id of the pair. */
  readonly id: string;
  readonly startedAt: number;
  finish(): Promise<Uint8Array>;
}

/** Records a deck's words in a row. One button ends a word and begins the next. */
export class RecordSheet implements Sheet<RecordScreen> {
  readonly title: string;
  private side: SideName;
  private place = 0;
  private take: Take | null = null;
  private problem = '';
  private isClosed = false;
  private microphone: ReturnType<EditorContext['device']['openMicrophone']> | undefined;
  private opened: Microphone | undefined;
  private readonly timers: Timers<'take'>;

  constructor(
    private readonly context: EditorContext,
    private readonly draft: Draft,
  ) {
    this.title = context.app.texts.deckEditor.recordWords;
    this.timers = new Timers(context.app.host.clock);
    this.side = askedSide(draft.deck);
    this.goToFirstUnrecorded();
  }

  content(): RecordScreen {
    const texts = this.context.app.texts.deckEditor.recording;
    const { pairs, place, take } = this;
    const { text, name = '', sound = null } = pairs[place]?.[this.side] ?? {};
    const recorded = pairs.filter((pair) => pair[this.side].sound).length;
    const isLast = place + 1 >= pairs.length;
    const step = (label: string, value: Step, details: Partial<Button>): Button =>
      button(label, { type: 'answer', field: 'step', value }, details);
    const main = take
      ? step(isLast ? texts.finish : texts.next, 'next', { look: 'primary' })
      : step(sound ? texts.again : texts.record, 'record', {
          look: 'primary',
          enabled: place in pairs,
        });
    return {
      kind: 'record',
      side: this.sideControl().field,
      progress: texts.progress(Math.min(place + 1, pairs.length), pairs.length, recorded),
      word: text ?? name,
      status: take ? texts.speak : '',
      isRecording: take !== null,
      sound: take ? null : sound,
      problem: this.problem,
      buttons: [
        step(texts.earlier, 'earlier', { enabled: !take && place > 0 }),
        main,
        take ? step(texts.stop, 'stop', {}) : step(texts.later, 'later', { enabled: !isLast }),
      ],
    };
  }

  answer({ field, value }: AnswerIntent): void {
    const { take } = this;
    const step = value as Step;
    if (field !== 'step') this.sideControl().answer(value);
    else if (step === 'record') void this.record();
    else if (step === 'stop') this.stop();
    else if (step === 'earlier') this.place--;
    else if (step === 'later') this.place++;
    else if (take && this.hasLasted(take)) {
      this.stop();
      if (this.place + 1 >= this.pairs.length) return;
      this.place++;
      this.begin();
    }
  }

  /** Keeps the take that is under way, and turns the microphone off. */
  close(): void {
    this.isClosed = true;
    this.stop();
    this.opened?.close();
  }

  private get pairs(): DeckPair[] {
    return this.draft.deck.pairs.filter((pair) => pair[this.side].text ?? pair[this.side].name);
  }

  private async record(): Promise<void> {
    const { app, device, redraw } = this.context;
    this.microphone ??= device.openMicrophone();
    const microphone = await this.microphone;
    this.problem = microphone.ok ? '' : app.texts.deckEditor.recording.problems[microphone.error];
    if (microphone.ok) this.opened = microphone.value;
    else this.microphone = undefined;
    if (this.isClosed) this.opened?.close();
    else this.begin();
    redraw();
  }

  private begin(): void {
    const pair = this.pairs[this.place];
    if (!pair || !this.opened || this.take) return;
    const { app, redraw } = this.context;
    this.take = { id: idOf(pair), startedAt: app.host.clock.now(), finish: this.opened.record() };
    this.timers.set('take', LONGEST_TAKE_MS, () => {
      this.stop();
      redraw();
    });
  }

  private stop(): void {
    const { take, side, draft } = this;
    const { app, device, redraw } = this.context;
    this.take = null;
    this.timers.cancelAll();
    if (!take) return;
    const isKept = this.hasLasted(take);
    const keep = async (bytes: Uint8Array): Promise<void> => {
      if (!isKept) return;
      const sound = await device.files.add(bytes);
      draft.setSide(draft.deck.pairs.map(idOf).indexOf(take.id), side, { sound });
    };
    const fail = (): void => {
      this.problem = app.texts.deckEditor.recording.problems.lost;
    };
    void take.finish().then(keep).catch(fail).then(redraw);
  }

  private hasLasted({ startedAt }: Take): boolean {
    return this.context.app.host.clock.now() - startedAt >= SHORTEST_TAKE_MS;
  }

  private goToFirstUnrecorded(): void {
    this.place = Math.max(
      0,
      this.pairs.findIndex((pair) => !pair[this.side].sound),
    );
  }

  private sideControl(): Control {
    const { decks, deckEditor } = this.context.app.texts;
    return choice('chips', {
      label: deckEditor.recording.side,
      values: SIDES,
      value: this.side,
      nameOf: (side) => decks.sides[side],
      choose: (side) => {
        this.stop();
        this.side = side;
        this.goToFirstUnrecorded();
      },
    });
  }
}
