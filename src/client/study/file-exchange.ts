import { err } from '../../core/result.ts';
import { type PackedReading, RECORD_JOBS } from '../../formats/records/jobs.ts';
import { MAX_RECORD_BYTES, type RecordWarning } from '../../formats/records/problems.ts';
import { describeRecordRefusal, describeRecordWarning } from '../../phrases/records.ts';
import type { App } from '../shell/app.ts';
import type { ChosenFile } from '../shell/chosen-file.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { StudyAutosave } from './controller.ts';
import type { StudyFiles } from './files.ts';
import type { StudyStore } from './study-store.ts';

/** A job on no more bytes than this is done sooner than a worker starts. */
const MAX_BYTES_ON_PAGE = 16_000;

/** What the exchange needs from its page. */
export interface ExchangeContext {
  readonly app: App;
  readonly autosave: StudyAutosave;
  readonly store: StudyStore;
  redraw(): void;
}

/** Opens, saves and resizes whole studies, in a worker if they are large, and reports what is wrong. */
export class FileExchange {
  /** How many jobs are being waited for. */
  private waiting = 0;
  /** Changes whenever a study that is still on its way is no longer wanted on the board. */
  private ticket = 0;

  constructor(
    private readonly context: ExchangeContext,
    private readonly files: StudyFiles,
  ) {}

  get isBusy(): boolean {
    return this.waiting > 0;
  }

  openText(text: string): void {
    const isSmall = text.length <= MAX_BYTES_ON_PAGE;
    this.open(isSmall ? RECORD_JOBS.readText(text) : this.files.runJob('readText', text));
  }

  openFile(file: ChosenFile): void {
    this.open(this.read(file), file.name);
  }

  saveSgf(name: string): void {
    const { files } = this;
    const { study } = this.context.autosave.game;
    const { rule } = study.saved();
    const packed = study.packed();
    const sgf =
      packed.length <= MAX_BYTES_ON_PAGE
        ? RECORD_JOBS.writeSgf(packed, rule)
        : files.runJob('writeSgf', packed, rule);
    this.after(sgf, (text) => files.saveText(name, text));
  }

  resize(size: number): void {
    const { autosave, store } = this.context;
    const { game, id } = autosave;
    const { pieces } = game.saved();
    const packed = game.study.packed();
    const resized =
      packed.length <= MAX_BYTES_ON_PAGE
        ? RECORD_JOBS.resize(packed, size)
        : this.files.runJob('resize', packed, size);
    const ticket = ++this.ticket;
    this.after(resized, (result) => {
      this.report(result.ok ? null : notice('studyEditor', 'noRoom', result.error, size));
      if (!result.ok) return;
      this.after(store.add(result.value), (content) => {
        if (ticket !== this.ticket || game !== autosave.game) return;
        // An edit that was made meanwhile must come along.
        if (game.saved().pieces !== pieces) this.resize(size);
        else autosave.start({ ...game.saved(), ...content }, id);
      });
    });
  }

  /** The warnings take the place of whatever was reported before. */
  warn(warnings: readonly RecordWarning[]): void {
    const problems = warnings.map((each) => describeRecordWarning(each, this.context.app.texts));
    this.report(problems.length > 0 ? notice('studyEditor', 'recordProblems', problems) : null);
  }

  leave(): void {
    this.ticket++;
    this.report(null);
  }

  private async read(file: ChosenFile): Promise<PackedReading | Notice> {
    if (file.size > MAX_RECORD_BYTES) return err({ cause: 'tooBig' });
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return notice('studyEditor', 'cannotRead', file.name);
    return this.files.runJob('readFile', new Uint8Array(buffer));
  }

  private open(reading: PackedReading | Promise<PackedReading | Notice>, fileName?: string): void {
    const { app, autosave, store } = this.context;
    const ticket = ++this.ticket;
    this.after(reading, (read) => {
      if (ticket !== this.ticket) return;
      if ('code' in read) {
        this.report(read);
      } else if (!read.ok) {
        const problem = describeRecordRefusal(read.error, app.texts);
        this.report(notice('studyEditor', 'recordProblems', [problem]));
      } else {
        this.after(store.add(read.value.packed), (content) => {
          if (ticket !== this.ticket) return;
          autosave.start({ ...content, fileName }, store.uneditedWith(content));
          this.warn(read.value.warnings);
        });
      }
    });
  }

  /** Goes on at once with a value that is at hand, so that a small study never shows as busy. */
  private after<Value>(value: Value | Promise<Value>, goOn: (value: Value) => void): void {
    if (!(value instanceof Promise)) {
      goOn(value);
      return;
    }
    const { app, redraw } = this.context;
    this.waiting++;
    void value
      .then(goOn, () => app.notify(notice('shell', 'loadFailed')))
      .then(() => {
        this.waiting--;
        redraw();
      });
  }

  private report(problem: Notice | null): void {
    const { app } = this.context;
    for (const code of ['cannotRead', 'recordProblems', 'noRoom']) app.dismiss(code);
    if (problem) app.notify(problem);
  }
}
