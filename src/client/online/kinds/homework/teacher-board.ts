import { localTime } from '../../../../core/local-time.ts';
import { writeRows } from '../../../../formats/decks/csv.ts';
import type { HomeworkRoom } from '../../../../rooms/kinds/homework/kind.ts';
import type { Action } from '../../../../rooms/protocol.ts';
import { button } from '../../../shell/button.ts';
import { answer, type Control, choice, fieldsOf } from '../../../shell/form.ts';
import type { AnswerIntent, Button } from '../../../shell/page.ts';
import type { Field, LinkModel } from '../../../shell/sheet.ts';
import type { InvitationModel } from '../../invitation.ts';
import type {
  BoardContent,
  BoardContext,
  Confirmation,
  RoomBoard,
  RoomSummary,
} from '../../kind.ts';
import type { FileDevice } from '../race/results.ts';
import { Correction } from './correction.ts';
import { deadlineControl } from './deadline.ts';
import { csvRows, SHOWN_TRIES, type ShownTry, type Table, tableOf } from './table.ts';

type TeacherIntent =
  | AnswerIntent
  | { readonly type: 'saveFile' | 'erase' | 'showLink' | 'correct' }
  | { readonly type: 'strike'; readonly pupil: number };

export interface TeacherScreen {
  readonly kind: 'homework';
  readonly role: 'teacher';
  readonly heading: string;
  readonly summary: string;
  /** It is on the page until a pupil has come, and then under Invite. */
  readonly invitation: InvitationModel | null;
  readonly table:
    | (Table & {
        readonly shown: Field;
        readonly legend: string;
        /** One for each row. */
        readonly removals: readonly Button<TeacherIntent>[];
        readonly save: Button<TeacherIntent>;
      })
    | null;
  readonly deadline: Field;
  readonly correction: {
    readonly fields: readonly Field[];
    readonly note: string;
    readonly save: Button<TeacherIntent> | null;
  };
  readonly notes: readonly string[];
  /** The private link is shown only when it is asked for, because this screen may be projected. */
  readonly privateLink: LinkModel | null;
  readonly buttons: readonly Button<TeacherIntent>[];
}

/** Who has done the homework and how, for whoever has its private link. */
export class TeacherBoard implements RoomBoard<HomeworkRoom> {
  readonly waitsForPlayers = false;
  readonly mayGiveUpSeat = false;
  private shown: ShownTry = 'first';
  private showsLink = false;
  private readonly correction = new Correction();

  constructor(
    private room: HomeworkRoom,
    private readonly context: BoardContext,
    private readonly device: FileDevice,
  ) {}

  update(room: HomeworkRoom): void {
    this.room = room;
  }

  content(): BoardContent<TeacherScreen> {
    const { room, context, showsLink } = this;
    const { homework: texts, practice } = context.app.texts;
    const table = this.table();
    const date = texts.date(localTime(room.dueAt));
    const heading = this.heading();
    const [shown, deadline, ...corrections] = this.controls();
    const isCorrecting = this.correction.action() !== null;
    const game: TeacherScreen = {
      kind: 'homework',
      role: 'teacher',
      heading,
      summary: `${texts.summary(room.wordCount, practice.modes[room.mode])} ${room.isClosed ? texts.closed(date) : texts.due(date)}`,
      invitation: table.rows.length > 0 ? null : context.invitation(),
      table:
        table.rows.length > 0
          ? {
              ...table,
              shown: shown.field,
              legend: texts.legend,
              removals: table.rows.map(({ name, pupil }) =>
                button(texts.remove(name), { type: 'strike', pupil }, { icon: 'remove' }),
              ),
              save: button(texts.save, { type: 'saveFile' }, { icon: 'file' }),
            }
          : null,
      deadline: deadline.field,
      correction: {
        fields: fieldsOf(corrections),
        note: isCorrecting ? texts.correctionNote : '',
        save: isCorrecting
          ? button(texts.saveCorrection, { type: 'correct' }, { look: 'primary' })
          : null,
      },
      notes: [texts.kept, texts.privateNote],
      privateLink: showsLink ? context.privateLink(texts.privateLink) : null,
      buttons: [
        button(showsLink ? texts.hideLink : texts.showLink, { type: 'showLink' }),
        button(texts.erase, { type: 'erase' }, { icon: 'remove' }),
      ],
    };
    return { subtitle: room.title, announcement: heading, game };
  }

  /** The pupils' names stay off the device, so that deleting the homework deletes them all. */
  summary(): RoomSummary {
    const texts = this.context.app.texts.homework;
    const subtitle = [this.room.title, texts.date(localTime(this.room.dueAt))]
      .filter(Boolean)
      .join(' · ');
    return { subtitle, players: [], score: this.heading() };
  }

  send(intent: TeacherIntent): void {
    const { confirmations } = this.context.app.texts.homework;
    if (intent.type === 'answer') answer(this.controls(), intent);
    else if (intent.type === 'showLink') this.showsLink = !this.showsLink;
    else if (intent.type === 'correct') this.correct();
    else if (intent.type === 'erase') this.confirm(confirmations.erase, { kind: 'erase' });
    else if (intent.type === 'saveFile')
      this.device.saveFile(
        `homework-${this.room.code}-${this.shown}.csv`,
        writeRows(csvRows(this.table())),
      );
    else if (intent.type === 'strike') {
      const { pupil } = intent;
      const name = this.table().rows.find((row) => row.pupil === pupil)?.name ?? '';
      this.confirm(confirmations.remove(name), { kind: 'strike', pupil });
    }
  }

  dispose(): void {}

  private correct(): void {
    const action = this.correction.action();
    if (action) void this.context.send(0, action);
    this.correction.clear();
  }

  private heading(): string {
    const pupils = this.room.table?.pupils ?? [];
    return this.context.app.texts.homework.finished(
      pupils.filter(({ doneAt }) => doneAt !== null).length,
      pupils.length,
    );
  }

  private table(): Table {
    const { table } = this.room;
    return tableOf(table ?? { words: [], pupils: [] }, this.shown, this.context.app.texts.homework);
  }

  private controls(): [shown: Control, deadline: Control, ...corrections: Control[]] {
    const { app, send } = this.context;
    const texts = app.texts.homework;
    const shown = choice('chips', {
      label: texts.shown,
      values: SHOWN_TRIES,
      value: this.shown,
      nameOf: (each) => texts.tries[each],
      choose: (each) => {
        this.shown = each;
      },
    });
    return [
      shown,
      deadlineControl(app, this.room.dueAt, (dueAt) => void send(0, { kind: 'postpone', dueAt })),
      ...this.correction.controls(this.room.table?.words ?? [], texts),
    ];
  }

  private confirm(words: Pick<Confirmation, 'question' | 'yes'>, action: Action): void {
    const { confirm, send } = this.context;
    confirm({ ...words, onYes: () => send(0, action), stillApplies: () => true });
  }
}
