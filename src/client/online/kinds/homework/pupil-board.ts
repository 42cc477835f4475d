import { localTime } from '../../../../core/local-time.ts';
import type { OwnFace } from '../../../../decks/deck-part.ts';
import type { Mark, QuizView } from '../../../../practice/quiz.ts';
import { MAX_TRIES } from '../../../../rooms/kinds/homework/homework.ts';
import type { HomeworkRoom } from '../../../../rooms/kinds/homework/kind.ts';
import { MAX_NAME_LENGTH } from '../../../../rooms/room.ts';
import type { Voice } from '../../../decks/kept/voices.ts';
import { QuizController } from '../../../quiz/controller.ts';
import type { QuizIntent, QuizScreen } from '../../../quiz/screen.ts';
import { button } from '../../../shell/button.ts';
import type { Button } from '../../../shell/page.ts';
import { located } from '../../cards/card-replica.ts';
import type { CardDevice } from '../../cards/device.ts';
import { type EntryModel, entryModel } from '../../entry.ts';
import type { BoardContent, BoardContext, RoomBoard, RoomSummary } from '../../kind.ts';
import { keepWords } from './keep-words.ts';

type PupilIntent = QuizIntent | { readonly type: 'work' | 'pause' | 'changeName' };

/** It shows either the front page, which asks for a name first, or a try. */
export interface PupilScreen {
  readonly kind: 'homework';
  readonly role: 'pupil';
  readonly front: {
    readonly heading: string;
    readonly lines: readonly string[];
    readonly name: (EntryModel & { readonly maxLength: number }) | null;
    readonly buttons: readonly Button<PupilIntent>[];
  } | null;
  readonly quiz: QuizScreen<PupilIntent> | null;
}

/** A device always opens on the front page, so that a brother or sister sees whose work it has. */
export class PupilBoard implements RoomBoard<HomeworkRoom> {
  readonly waitsForPlayers = false;
  readonly mayGiveUpSeat = false;
  readonly hasFixedName = true;
  private typedName = '';
  private isChangingName = false;
  /** The try that is on screen, and which one of whose it is. */
  private open: { readonly key: string; readonly controller: QuizController } | null = null;

  constructor(
    private room: HomeworkRoom,
    private readonly context: BoardContext,
    private readonly device: CardDevice & Voice,
  ) {}

  update(room: HomeworkRoom): void {
    const { own } = room;
    const quiz = own?.quiz;
    const hasJustFinished = this.isUnfinished && own?.number === this.room.own?.number;
    if (own && quiz?.result && hasJustFinished)
      keepWords(this.context.app, quiz.result.marks, own.name, room.title);
    this.room = room;
    const isCutOff = room.isClosed && !quiz?.result;
    if (!quiz || isCutOff || this.open?.key !== this.tryKey) this.closeTry();
    else this.open.controller.update(locatedView(quiz, this.context));
  }

  content(): BoardContent<PupilScreen> {
    const { room, open } = this;
    const texts = this.context.app.texts.homework;
    const subtitle = [room.own?.name, room.title].filter(Boolean).join(' · ');
    const common = { kind: 'homework', role: 'pupil', front: null, quiz: null } as const;
    if (!open) return { subtitle, announcement: '', game: { ...common, front: this.front() } };
    const onward = (): Button<PupilIntent>[] => [
      ...(this.mayStart ? [button(texts.tryAgain, { type: 'work' })] : []),
      button(texts.done, { type: 'pause' }),
    ];
    const { announcement, quiz } = open.controller.content(onward);
    const result = quiz.result && {
      ...quiz.result,
      score: `${quiz.result.score} · ${texts.handedIn}`,
    };
    return { subtitle, announcement, game: { ...common, quiz: { ...quiz, result } } };
  }

  summary(): RoomSummary {
    const { title, own, dueAt } = this.room;
    const texts = this.context.app.texts.homework;
    const score = own?.scores.length
      ? texts.scores(own.scores)
      : texts.due(texts.date(localTime(dueAt)));
    return { subtitle: title, players: own ? [own.name] : [], score };
  }

  send(intent: PupilIntent): void {
    if (intent.type === 'work') void this.work();
    else if (intent.type === 'pause') this.closeTry();
    else if (intent.type === 'changeName') this.isChangingName = !this.isChangingName;
    else if (this.open) this.open.controller.send(intent as QuizIntent);
    else if (intent.type === 'answer') this.typedName = intent.value;
    else if (intent.type === 'submit') void this.enrol();
  }

  dispose(): void {
    this.closeTry();
  }

  private get tryKey(): string {
    const { number, scores = [], quiz } = this.room.own ?? {};
    return `${number}/${scores.length - Number(Boolean(quiz?.result))}`;
  }

  private get isUnfinished(): boolean {
    return this.room.own?.quiz?.result === null;
  }

  private get mayStart(): boolean {
    const { own, isClosed } = this.room;
    return !isClosed && (own?.scores.length ?? 0) < MAX_TRIES;
  }

  private front(): PupilScreen['front'] {
    const { own, title, mode, wordCount, dueAt, isClosed } = this.room;
    const { homework: texts, practice, room } = this.context.app.texts;
    const date = texts.date(localTime(dueAt));
    const task = [
      texts.summary(wordCount, practice.modes[mode]),
      isClosed ? texts.closed(date) : texts.due(date),
    ];
    if (!own || this.isChangingName) {
      const entry = entryModel(texts.yourName, '', button(texts.goOn, { type: 'submit' }));
      return {
        heading: title || texts.name,
        lines: [...task, ...(isClosed ? [] : [texts.whoSees])],
        name: isClosed && !own ? null : { ...entry, maxLength: MAX_NAME_LENGTH },
        buttons: own ? [button(room.cancel, { type: 'changeName' }, { look: 'link' })] : [],
      };
    }
    const label = this.isUnfinished ? texts.carryOn : own.quiz ? texts.tryAgain : texts.start;
    return {
      heading: texts.hello(own.name),
      lines: [
        ...task,
        ...(own.scores.length > 0 ? [`${texts.handedIn} ${texts.scores(own.scores)}`] : []),
      ],
      name: null,
      buttons: [
        ...(this.mayStart ? [button(label, { type: 'work' }, { look: 'primary' })] : []),
        button(texts.someoneElse(own.name), { type: 'changeName' }, { look: 'link' }),
      ],
    };
  }

  private async enrol(): Promise<void> {
    const { send, redraw } = this.context;
    const sent = await send(this.room.revision, { kind: 'enrol', name: this.typedName });
    if (!sent.ok) return;
    this.isChangingName = false;
    this.typedName = '';
    redraw();
  }

  /** Goes on with the unfinished try, or starts the next. */
  private async work(): Promise<void> {
    const { app, send, redraw } = this.context;
    if (!this.isUnfinished) await send(this.room.revision, { kind: 'start' });
    const quiz = this.room.own?.quiz;
    if (!quiz || quiz.result || this.open?.key === this.tryKey) return;
    this.closeTry();
    const controller = new QuizController(locatedView(quiz, this.context), {
      ...{ app, redraw, voice: this.device, known: [] },
      reply: (reply) => send(this.room.revision, { kind: 'reply', ...reply }),
    });
    this.open = { key: this.tryKey, controller };
    redraw();
  }

  private closeTry(): void {
    if (!this.open) return;
    this.open.controller.dispose();
    this.open = null;
    this.device.silence?.();
  }
}

function locatedView(view: QuizView, context: BoardContext): QuizView {
  const { question, last, result } = view;
  const locate = (face: OwnFace): OwnFace => located(face, context);
  const tiles = (some: NonNullable<typeof question>['options']) =>
    some.map((tile) => ({ ...tile, face: locate(tile.face) }));
  const markOf = ({ word, ...mark }: Mark): Mark => ({
    ...mark,
    word: { ...word, prompt: locate(word.prompt), answer: locate(word.answer) },
  });
  return {
    ...view,
    question: question && {
      ...question,
      prompts: tiles(question.prompts),
      options: tiles(question.options),
    },
    last: last && markOf(last),
    result: result && { ...result, marks: result.marks.map(markOf) },
  };
}
