import { ok } from '../../../../core/result.ts';
import { describeFileProblem, describeFull } from '../../../../phrases/explorer.ts';
import type { ChosenFile } from '../../../shell/chosen-file.ts';
import type { EditorContext } from '../context.ts';
import type { ExplorerDevice } from './device.ts';

interface Progress {
  readonly label: string;
  /** It is false once the games may have been written. */
  readonly canCancel: boolean;
  /** It goes from 0 to 1, and is `null` where that is not known. */
  readonly share: number | null;
}

/** It gives what it came to, in sentences. */
type Change = () => Promise<string[]>;

/** Adds files to the explorer and removes them, one change at a time. */
export class Sources {
  /** It is there while a change runs. */
  progress: Progress | null = null;
  /** What the last changes came to, in sentences. */
  report: string[] = [];
  /** The id of the source whose removal waits to be confirmed. */
  toRemove: string | null = null;
  private waiting: Change[] = [];
  private isCancelled = false;

  constructor(
    private readonly context: EditorContext,
    private readonly device: ExplorerDevice,
    private readonly onChanged: () => void,
  ) {}

  /** `folder` is empty unless the files were chosen as one. */
  add(files: readonly ChosenFile[], folder: string): void {
    const { texts, collection } = this.context.app;
    const [first] = files;
    if (!first) return;
    const several = files.length > 1 && texts.explorer.several(first.name, files.length - 1);
    this.start(() => this.addAs(folder || several || first.name, files));
    void collection.store().then(
      (store) => store.persist(),
      () => undefined,
    );
  }

  remove(id: string): void {
    this.toRemove = null;
    this.start(async () => {
      this.onIndexing(0);
      const outcome = await this.device.change('files', { add: [], remove: [id] }, this.onIndexing);
      return outcome.ok ? [] : this.refusal(outcome.error);
    });
  }

  cancel(): void {
    if (!this.progress?.canCancel) return;
    this.isCancelled = true;
    this.waiting = [];
    this.device.rest();
  }

  private start(change: Change): void {
    this.waiting.push(change);
    if (!this.progress) void this.runAll();
  }

  private async runAll(): Promise<void> {
    const { unchanged } = this.context.app.texts.explorer;
    const failure = (): string[] => (this.isCancelled ? [unchanged] : this.refusal('failed'));
    this.report = [];
    // Lookups pause, so that the old index and the new are not both in memory.
    this.device.rest();
    for (let change = this.waiting.shift(); change; change = this.waiting.shift()) {
      this.isCancelled = false;
      const sentences = await change().catch(failure);
      this.report.push(...sentences);
    }
    this.show(null);
    this.onChanged();
  }

  private async addAs(name: string, files: readonly ChosenFile[]): Promise<string[]> {
    const { host, texts } = this.context.app;
    const onReading = (games: number, done: number): void => {
      const share = files.length > 1 ? done / files.length : null;
      this.show({ label: texts.explorer.reading(games), canCancel: true, share });
    };
    onReading(0, 0);
    const reading = await this.device.readFiles(files, onReading);
    if (!reading.ok) return this.refusal(reading.error);
    const { games, pages, skipped, problems } = reading.value;
    const change = { add: [{ id: host.newId(), name, pages }], remove: [] };
    this.onIndexing(0);
    const added = games > 0 ? await this.device.change('files', change, this.onIndexing) : ok(0);
    if (!added.ok) return this.refusal(added.error);
    return [
      texts.explorer.added(added.value, games - added.value, skipped),
      ...problems.map((problem) => describeFileProblem(problem, texts)),
    ];
  }

  private readonly onIndexing = (share: number): void => {
    const { indexing, storing } = this.context.app.texts.explorer;
    const canCancel = share < 1;
    this.show({
      label: canCancel ? indexing : storing,
      canCancel,
      share: canCancel ? share : null,
    });
  };

  private show(progress: Progress | null): void {
    this.progress = progress;
    this.context.redraw();
  }

  private refusal(cause: 'full' | 'noRoom' | 'failed'): string[] {
    const { texts } = this.context.app;
    const words = texts.explorer;
    return [words.refused(cause === 'full' ? describeFull(texts) : words[cause]), words.unchanged];
  }
}
