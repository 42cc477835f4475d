import { isSame } from '../../../core/json.ts';
import { type PackedReading, RECORD_JOBS } from '../../../formats/records/jobs.ts';
import { MAX_RECORD_BYTES, type RecordRefusal } from '../../../formats/records/problems.ts';
import { XML_START } from '../../../formats/records/read-text.ts';
import { guessedEncodingIn } from '../../../formats/records/reading.ts';
import { describeRecordRefusal } from '../../../phrases/records.ts';
import type { ChosenFile } from '../../shell/chosen-file.ts';
import { notice } from '../../shell/notices.ts';
import type { Content } from '../study-store.ts';
import type { EditorContext } from './context.ts';
import { type JobRunner, MAX_BYTES_ON_PAGE } from './job-runner.ts';

/** A file whose encoding was a guess, which is held so that it can be read again. */
interface GuessedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly encoding: string;
  /** The study that it gave, or the one that stayed on the board when it was refused. */
  readonly id: string;
  /** That study's content when it was opened. A refused file has none. */
  readonly content?: Content;
}

/** Opens records as studies, and saves studies as SGF. */
export class FileExchange {
  private guessed: GuessedFile | undefined;

  constructor(
    private readonly context: EditorContext,
    private readonly jobs: JobRunner,
  ) {}

  /** The encoding of the file that was opened last, for as long as another can be chosen. */
  get encoding(): string | undefined {
    return this.guessed?.id === this.context.autosave.id ? this.guessed.encoding : undefined;
  }

  openText(text: string): void {
    const isForPage = text.length <= MAX_BYTES_ON_PAGE && !XML_START.test(text);
    const reading = isForPage
      ? RECORD_JOBS.readText(text)
      : this.jobs.files.runJob('readText', text);
    this.open(reading, this.startOpening(), (content) => this.start(content));
  }

  openFile(file: ChosenFile): void {
    const { name, size } = file;
    const ticket = this.startOpening();
    if (size > MAX_RECORD_BYTES) {
      this.refuse({ cause: 'tooBig' });
      return;
    }
    const buffer = file.arrayBuffer().catch(() => null);
    this.jobs.after(buffer, (read) => {
      if (ticket !== this.jobs.ticket) return;
      if (read) this.openBytes({ name, bytes: new Uint8Array(read) }, ticket);
      else this.jobs.report(notice('studyEditor', 'cannotRead', name));
    });
  }

  chooseEncoding(encoding: string): void {
    if (!this.guessed) return;
    this.guessed = { ...this.guessed, encoding };
    this.openBytes(this.guessed, ++this.jobs.ticket);
  }

  saveSgf(name: string): void {
    const { jobs } = this;
    const { study } = this.context.autosave.game;
    const sgf = jobs.run('writeSgf', study.packed(), study.saved().rule);
    jobs.after(sgf, (text) => jobs.files.saveText(name, text));
  }

  leave(): void {
    this.startOpening();
    this.jobs.report(null);
  }

  /** Lets go of the last file, and of any study that is on its way. */
  private startOpening(): number {
    this.guessed = undefined;
    return ++this.jobs.ticket;
  }

  private openBytes(
    file: Pick<GuessedFile, 'name' | 'bytes'> & Partial<GuessedFile>,
    ticket: number,
  ): void {
    const { autosave } = this.context;
    this.jobs.after(this.jobs.files.runJob('readFile', file.bytes, file.encoding), (read) => {
      if (ticket !== this.jobs.ticket) return;
      const guess = read.ok ? guessedEncodingIn(read.value.warnings) : read.error.guessedEncoding;
      const encoding = file.encoding ?? guess;
      if (encoding && !read.ok) this.guessed = { id: autosave.id, ...file, encoding };
      this.open(read, ticket, (content, count) => {
        const saved = autosave.game.saved();
        // The same study takes the better reading, unless that would lose an edit.
        const isUnedited = isSame(
          [saved.pieces, saved.files],
          [file.content?.pieces, file.content?.files],
        );
        if (isUnedited && file.id === autosave.id && (saved.game ?? 0) < count)
          autosave.start({ ...saved, ...content }, file.id);
        else this.start(content, file.name);
        if (encoding) this.guessed = { ...file, encoding, id: autosave.id, content };
      });
    });
  }

  private open(
    reading: PackedReading | Promise<PackedReading>,
    ticket: number,
    start: (content: Content, count: number) => void,
  ): void {
    this.jobs.after(reading, (read) => {
      if (ticket !== this.jobs.ticket) return;
      if (!read.ok) {
        this.refuse(read.error);
        return;
      }
      const { packed, count, warnings } = read.value;
      this.jobs.after(this.context.store.add(packed), (content) => {
        if (ticket !== this.jobs.ticket) return;
        start(content, count);
        this.jobs.warn(warnings);
      });
    });
  }

  private start(content: Content, fileName?: string): void {
    const { autosave, store } = this.context;
    autosave.start({ ...content, fileName }, store.uneditedWith(content));
  }

  private refuse(refusal: RecordRefusal): void {
    this.jobs.complain([describeRecordRefusal(refusal, this.context.app.texts)]);
  }
}
