import { MAX_RECORD_BYTES } from '../../../formats/records/problems.ts';
import type { NamedContent } from '../../../formats/records/worker-jobs.ts';
import { Grid, type Orientation } from '../../../games/gomoku/orientation.ts';
import { describeRecordRefusal } from '../../../phrases/records.ts';
import type { ChosenFile } from '../../shell/chosen-file.ts';
import { notice } from '../../shell/notices.ts';
import type { StudyController } from '../controller.ts';
import type { SavedStudy } from '../saved.ts';
import type { Study } from '../study.ts';
import type { EditorContext } from './context.ts';
import type { JobRunner } from './job-runner.ts';

/** A merge that can still be undone. */
interface Merge {
  readonly games: number;
  readonly before: SavedStudy;
  readonly result: StudyController;
}

/** The study's new bytes, and what follows once they are on the board. */
interface Rewritten {
  readonly packed: Uint8Array;
  /** Changes to the rest of the saved study. */
  adjust?(saved: SavedStudy): Partial<SavedStudy>;
  onDone?(before: SavedStudy): void;
}

/** The changes that make a study's tree anew: another size, a turn, and a merge. */
export class Rewriter {
  lastMerge: Merge | undefined;
  /** Each change waits for the one before it, so that two quick turns make a half turn. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: EditorContext,
    private readonly jobs: JobRunner,
  ) {
    const { autosave } = context;
    // Undoing a merge would also lose whatever was edited after it.
    autosave.subscribe(() => {
      if (this.lastMerge?.result !== autosave.game || autosave.game.study.isEdited)
        this.lastMerge = undefined;
    });
  }

  resize(size: number): void {
    this.rewrite(
      (study) => this.jobs.run('resize', study.packed(), size),
      (result) => {
        this.jobs.report(result.ok ? null : notice('studyEditor', 'noRoom', result.error, size));
        return result.ok
          ? { packed: result.value, adjust: () => ({ aside: undefined }) }
          : undefined;
      },
    );
  }

  turn(orientation: Orientation): void {
    const grid = Grid.of(this.context.autosave.game.cursor.record.size);
    this.rewrite(
      (study) => this.jobs.run('turn', study.packed(), study.place, orientation),
      ({ packed, namesPoints }) => {
        this.jobs.report(namesPoints ? notice('studyEditor', 'namedPoints') : null);
        return {
          packed,
          adjust: ({ aside }) => ({ aside: aside?.map((each) => grid.turn(each, orientation)) }),
        };
      },
    );
  }

  mergeFiles(files: readonly ChosenFile[]): void {
    const { jobs, context } = this;
    const { game } = context.autosave;
    if (files.reduce((sum, { size }) => sum + size, 0) > MAX_RECORD_BYTES) {
      jobs.complain([describeRecordRefusal({ cause: 'tooBig' }, context.app.texts)]);
      return;
    }
    const reading = files.map((file) => file.arrayBuffer().catch(() => null));
    jobs.after(Promise.all(reading), (buffers) => {
      const unread = files[buffers.indexOf(null)];
      if (unread) jobs.report(notice('studyEditor', 'cannotRead', unread.name));
      else if (game === context.autosave.game)
        this.merge(files.map(({ name }, place) => [name, new Uint8Array(buffers[place] ?? [])]));
    });
  }

  merge(contents: readonly NamedContent[]): void {
    const { jobs, context } = this;
    const { texts } = context.app;
    this.rewrite(
      (study) =>
        jobs.files.runJob('merge', study.packed(), study.place, study.saved().rule, contents),
      (result) => {
        if (!result.ok) {
          const { file } = result.error;
          const problem = describeRecordRefusal(result.error, texts);
          jobs.complain([file ? texts.studyEditor.inFile(file, problem) : problem]);
          return undefined;
        }
        const { packed, count, warnings } = result.value;
        jobs.warn(warnings);
        const onDone = (before: SavedStudy): void => {
          this.lastMerge = { games: count, before, result: context.autosave.game };
        };
        return { packed, onDone, adjust: () => ({ isBorrowed: undefined }) };
      },
    );
  }

  undoMerge(): void {
    const { autosave } = this.context;
    if (this.lastMerge) autosave.start(this.lastMerge.before, autosave.id);
  }

  private rewrite<Outcome>(
    job: (study: Study) => Outcome | Promise<Outcome>,
    take: (outcome: Outcome) => Rewritten | undefined,
  ): void {
    const { jobs } = this;
    const { autosave, store } = this.context;
    const [{ id }, { ticket }] = [autosave, jobs];
    const isWanted = (): boolean =>
      ticket === jobs.ticket && id === autosave.id && autosave.game.state === 'ready';
    const attempt = async (): Promise<void> => {
      if (!isWanted()) return;
      const { pieces } = autosave.game.saved();
      const outcome = await job(autosave.game.study);
      const rewritten = isWanted() && take(outcome);
      const content = rewritten && (await store.add(rewritten.packed));
      if (!content || !isWanted()) return;
      const before = autosave.game.saved();
      // An edit that was made meanwhile must come along. The engine would go on making more.
      autosave.game.analysis.cancel();
      if (before.pieces !== pieces) return attempt();
      autosave.start({ ...before, ...content, ...rewritten.adjust?.(before) }, id);
      rewritten.onDone?.(before);
    };
    const done = this.queue.then(attempt);
    this.queue = done.catch(() => undefined);
    jobs.after(done, () => {});
  }
}
