import { at, range } from '../../core/list.ts';
import { err } from '../../core/result.ts';
import { MAX_RECORD_BYTES, type RecordWarning } from '../../formats/records/problems.ts';
import { readRecordText } from '../../formats/records/read-text.ts';
import type { ReadOptions } from '../../formats/records/reading.ts';
import type { GameRecord } from '../../formats/records/record.ts';
import { describeRecordRefusal, describeRecordWarning } from '../../phrases/records.ts';
import type { App } from '../shell/app.ts';
import { type Control, choice } from '../shell/form.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { StudyAutosave } from './controller.ts';
import type { ReadResult, RecordFile, StudyFiles } from './files.ts';
import { boardControls } from './options.ts';
import { studyOf } from './saved.ts';
import { titleOf } from './screen.ts';

/** A list longer than this would stall the page. `pairfive convert --game` reaches the rest. */
const MAX_LISTED_GAMES = 2000;

/** A file or a pasted text. It can be read again with another rule or size. */
type Source = (options: ReadOptions) => ReadResult;

interface Opened {
  readonly source: Source;
  readonly games: readonly GameRecord[];
  readonly place: number;
  readonly gameNumber: number;
}

/** Brings files and pasted text to the study board, and reports what is wrong with them. */
export class RecordOpener {
  private opened: Opened | undefined;
  /** The file that is being read. It is dropped if another record is opened first. */
  private awaited: RecordFile | null = null;

  constructor(
    private readonly app: App,
    private readonly autosave: StudyAutosave,
    private readonly files: StudyFiles,
  ) {}

  openText(text: string): void {
    this.awaited = null;
    this.read((options) => readRecordText(text, options));
  }

  /** Gives whether the file was still wanted when it had been read. */
  async openFile(file: RecordFile): Promise<boolean> {
    this.awaited = file;
    const source = await this.load(file);
    if (this.awaited !== file) return false;
    this.awaited = null;
    if (typeof source === 'function') this.read(source);
    else this.report(source);
    return true;
  }

  /** Asks for the game, rule and size, where the record on the board leaves a choice. */
  controls(): Control[] {
    const { app, opened } = this;
    if (opened?.gameNumber !== this.autosave.gameNumber) return [];
    const { source, games, place } = opened;
    const record = at(games, place);
    const game = choice('list', {
      label: app.texts.studyEditor.game,
      values: range(Math.min(games.length, MAX_LISTED_GAMES)),
      value: place,
      nameOf: (each) => `${each + 1}. ${titleOf(at(games, each), app.texts.study)}`,
      choose: (each) => this.show(source, games, each),
    });
    const board = boardControls(app, record, (setup) => this.read(source, setup, place));
    const unstated = (['rule', 'size'] as const).filter((name) => !record.stated[name]);
    return [...(games.length > 1 ? [game] : []), ...unstated.map((name) => board[name])];
  }

  /** The warnings take the place of whatever was reported before. */
  warn(warnings: readonly RecordWarning[]): void {
    const problems = warnings.map((each) => describeRecordWarning(each, this.app.texts));
    this.report(problems.length > 0 ? notice('studyEditor', 'recordProblems', problems) : null);
  }

  leave(): void {
    this.awaited = null;
    this.report(null);
  }

  private async load(file: RecordFile): Promise<Source | Notice> {
    if (file.size > MAX_RECORD_BYTES) return () => err({ cause: 'tooBig' });
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) return notice('studyEditor', 'cannotRead', file.name);
    const reader = await this.files.importReader().catch(() => null);
    if (!reader) return notice('shell', 'loadFailed');
    return (options) => reader.readRecords(new Uint8Array(buffer), options);
  }

  private read(source: Source, options: ReadOptions = {}, place = 0): void {
    const reading = source(options);
    if (reading.ok) {
      this.show(source, reading.value.games, place);
      this.warn(reading.value.warnings);
    } else {
      const problem = describeRecordRefusal(reading.error, this.app.texts);
      this.report(notice('studyEditor', 'recordProblems', [problem]));
    }
  }

  private show(source: Source, games: readonly GameRecord[], place: number): void {
    this.autosave.start(studyOf(at(games, place)));
    this.opened = { source, games, place, gameNumber: this.autosave.gameNumber };
  }

  private report(problem: Notice | null): void {
    for (const code of ['cannotRead', 'recordProblems']) this.app.dismiss(code);
    if (problem) this.app.notify(problem);
  }
}
