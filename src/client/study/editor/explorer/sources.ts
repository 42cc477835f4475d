import type {
  FileChange,
  FileOutcome,
  Progress,
} from '../../../../formats/explorer/file-change.ts';
import { describeFileProblem, describeFull } from '../../../../phrases/explorer.ts';
import type { ChosenFile } from '../../../shell/chosen-file.ts';
import type { Cancel } from '../../../shell/host.ts';
import type { EditorContext } from '../context.ts';
import type { ExplorerDevice } from './device.ts';

/** Adds files to the explorer and removes them, one change at a time. */
export class Sources {
  /** It is there while a change runs. */
  progress: Progress | null = null;
  /** What the last changes came to, in sentences. */
  report: string[] = [];
  /** The id of the source whose removal waits to be confirmed. */
  toRemove: string | null = null;
  private waiting: FileChange<ChosenFile>[] = [];
  private cancelChange: Cancel | undefined;

  constructor(
    private readonly context: EditorContext,
    private readonly device: ExplorerDevice,
    private readonly onChanged: () => void,
  ) {}

  /** `folder` is empty unless the files were chosen as one. */
  add(files: readonly ChosenFile[], folder: string): void {
    const { host, texts, collection } = this.context.app;
    const [first] = files;
    if (!first) return;
    const several = files.length > 1 && texts.explorer.several(first.name, files.length - 1);
    this.start({ id: host.newId(), name: folder || several || first.name, files });
    void collection.store().then(
      (store) => store.persist(),
      () => undefined,
    );
  }

  remove(id: string): void {
    this.toRemove = null;
    this.start({ id, name: '', files: 'remove' });
  }

  cancel(): void {
    if (!this.progress) return;
    this.cancelChange?.();
    this.waiting = [];
    this.report.push(this.context.app.texts.explorer.unchanged);
    this.runNext();
  }

  private start(change: FileChange<ChosenFile>): void {
    this.waiting.push(change);
    if (this.progress) return;
    this.report = [];
    // Lookups pause, so that the old index and the new are not both in memory.
    this.device.rest();
    this.runNext();
  }

  private runNext(): void {
    const change = this.waiting.shift();
    this.progress = change ? { phase: 'reading', games: 0, share: null } : null;
    if (!change) this.onChanged();
    this.cancelChange =
      change &&
      this.device.changeFiles(change, {
        onProgress: (progress) => {
          this.progress = progress;
          this.context.redraw();
        },
        onDone: (outcome) => {
          this.report.push(...this.describe(outcome, change));
          this.runNext();
          this.context.redraw();
        },
      });
  }

  private describe(outcome: FileOutcome, { files }: FileChange<ChosenFile>): string[] {
    const { texts } = this.context.app;
    const { explorer: words } = texts;
    if (!outcome.ok) {
      const cause = outcome.error === 'full' ? describeFull(texts) : words[outcome.error];
      return [words.refused(cause), words.unchanged];
    }
    if (files === 'remove') return [];
    const { read, added, skipped, problems } = outcome.value;
    return [
      words.added(added, read - added, skipped),
      ...problems.map((problem) => describeFileProblem(problem, texts)),
    ];
  }
}
