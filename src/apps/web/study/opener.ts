import { err, type Result } from '../../../core/result.ts';
import {
  MAX_RECORD_BYTES,
  type RecordRefusal,
  type RecordWarning,
} from '../../../formats/records/problems.ts';
import { readRecordText } from '../../../formats/records/read-text.ts';
import type { Reading, ReadOptions } from '../../../formats/records/reading.ts';
import type { GameRecord } from '../../../formats/records/record.ts';
import { inEachLanguage, type Language } from '../../../play/language.ts';
import type { StudyPresenter } from '../../../play/study/presenter.ts';
import { describeRecordRefusal, describeRecordWarning } from '../../../play/study/record-texts.ts';
import { APP_TEXTS } from '../../../play/texts.ts';
import { FILE_TEXTS } from './texts.ts';

const NOTICE = 'study.file';

type Source = (options: ReadOptions) => Result<Reading, RecordRefusal>;

interface Opened {
  readonly source: Source;
  readonly games: readonly GameRecord[];
  readonly place: number;
  readonly roundNumber: number;
}

/** Brings files and pasted text to the study board, and can read the last one again. */
export class Opener {
  private last: Opened | undefined;

  constructor(private readonly presenter: StudyPresenter) {}

  /** For as long as its game is on the board. */
  get opened(): Opened | undefined {
    return this.last?.roundNumber === this.presenter.roundNumber ? this.last : undefined;
  }

  openText(text: string): void {
    this.read((options) => readRecordText(text, options));
  }

  async openFile(file: File): Promise<void> {
    if (file.size > MAX_RECORD_BYTES) return this.read(() => err({ cause: 'tooBig' }));
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return this.tell((language) => FILE_TEXTS[language].cannotRead(file.name));
    const reader = await import('../../../formats/records/read.ts').catch(() => undefined);
    if (reader) this.read((options) => reader.readRecords(new Uint8Array(buffer), options));
    else this.tell((language) => APP_TEXTS[language].loadFailed);
  }

  /** With the size and rule for a file that states none. */
  readAgain(options: ReadOptions): void {
    if (this.opened) this.read(this.opened.source, options, this.opened.place);
  }

  show(from: Pick<Opened, 'source' | 'games'>, place: number): void {
    const game = from.games[place];
    if (game) this.presenter.study(game);
    this.last = { ...from, place, roundNumber: this.presenter.roundNumber };
  }

  warn(warnings: readonly RecordWarning[]): void {
    if (warnings.length === 0) this.presenter.app.dismiss(NOTICE);
    else
      this.tell((language) =>
        warnings.map((each) => describeRecordWarning(each, language)).join(' '),
      );
  }

  private read(source: Source, options: ReadOptions = {}, place = 0): void {
    const reading = source(options);
    if (reading.ok) {
      this.show({ source, games: reading.value.games }, place);
      this.warn(reading.value.warnings);
    } else {
      this.tell((language) => describeRecordRefusal(reading.error, language));
    }
  }

  private tell(words: (language: Language) => string): void {
    this.presenter.app.notify({ code: NOTICE, text: inEachLanguage(words) });
  }
}
