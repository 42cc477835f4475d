import { RECORD_JOBS } from '../../../formats/records/jobs.ts';
import type { RecordWarning } from '../../../formats/records/problems.ts';
import type { RecordJobs } from '../../../formats/records/worker-jobs.ts';
import { describeRecordWarning } from '../../../phrases/records.ts';
import { type Notice, notice } from '../../shell/notices.ts';
import type { EditorContext } from './context.ts';
import type { StudyFiles } from './files.ts';

/** A job on no more bytes than this is done sooner than a worker starts. */
export const MAX_BYTES_ON_PAGE = 16_000;

const REPORTS = ['cannotRead', 'recordProblems', 'noRoom', 'namedPoints'];

type PackedJob = Exclude<keyof typeof RECORD_JOBS, 'readText'>;
type Outcome<Name extends PackedJob> = ReturnType<RecordJobs[Name]>;

/** Runs the work that goes through a whole study or file, and reports what is wrong with it. */
export class JobRunner {
  /** Changes whenever a study that is still on its way is no longer wanted on the board. */
  ticket = 0;
  /** How many jobs are being waited for. */
  private waiting = 0;

  constructor(
    private readonly context: EditorContext,
    readonly files: StudyFiles,
  ) {}

  get isBusy(): boolean {
    return this.waiting > 0;
  }

  /** Uses a worker if the packed games are large. */
  run<Name extends PackedJob>(
    name: Name,
    ...details: Parameters<RecordJobs[Name]>
  ): Outcome<Name> | Promise<Outcome<Name>> {
    return details[0].length <= MAX_BYTES_ON_PAGE
      ? Reflect.apply(RECORD_JOBS[name], RECORD_JOBS, details)
      : this.files.runJob(name, ...details);
  }

  /** Goes on at once with a value that is at hand, so that a small study never shows as busy. */
  after<Value>(value: Value | Promise<Value>, goOn: (value: Value) => void): void {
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

  warn(warnings: readonly RecordWarning[]): void {
    this.complain(warnings.map((each) => describeRecordWarning(each, this.context.app.texts)));
  }

  complain(clauses: readonly string[]): void {
    this.report(clauses.length > 0 ? notice('studyEditor', 'recordProblems', clauses) : null);
  }

  /** It takes the place of whatever was reported before. */
  report(problem: Notice | null): void {
    const { app } = this.context;
    for (const code of REPORTS) app.dismiss(code);
    if (problem) app.notify(problem);
  }
}
