import type { Pace } from '../../../core/pace.ts';
import { MAX_BYTES } from '../../../formats/decks/limits.ts';
import type { App } from '../../shell/app.ts';
import { button } from '../../shell/button.ts';
import type { ChosenFile } from '../../shell/chosen-file.ts';
import { notice } from '../../shell/notices.ts';
import { pacer } from '../../shell/pace.ts';
import type { BackupScreen } from '../screen.ts';
import type { BackupDevice } from './device.ts';
import { readBackupFile } from './read.ts';
import { type Report, refusalReport, restoredReport, savedReport } from './report.ts';
import { restore } from './restore.ts';
import { backUp } from './write.ts';

type Task = 'saving' | 'checking' | 'restoring';

/** Makes the library page's `Backups`, which call `redraw` as they go along. */
export type CreateBackups = (redraw: () => void) => Backups;

export async function loadBackups(app: App, device: BackupDevice): Promise<CreateBackups> {
  await app.loadTexts('backup');
  return (redraw) => new Backups(app, device, redraw);
}

/** Backs up or restores, one at a time. The work goes on if the user leaves the page. */
export class Backups {
  private progress: { readonly task: Task; readonly share: number | null } | null = null;
  private report: Report | null = null;

  constructor(
    private readonly app: App,
    private readonly device: BackupDevice,
    private readonly redraw: () => void,
  ) {}

  screen(): BackupScreen {
    const { progress, app } = this;
    const texts = app.texts.backup;
    const enabled = progress === null;
    return {
      backUp: button(texts.backUp, { type: 'backUp' }, { enabled, icon: 'share' }),
      restore: { ...button(texts.restore, { type: 'restore' }, { enabled }), icon: 'file' },
      progress: progress && { label: texts.tasks[progress.task], share: progress.share },
      report: this.report?.(app.texts) ?? null,
    };
  }

  backUp(): void {
    void this.run(async () =>
      savedReport(await backUp(this.app, this.device, this.begin('saving'))),
    );
  }

  restore(file: ChosenFile): void {
    const { app, device } = this;
    void this.run(async () => {
      const pace = this.begin('checking');
      if (file.size > MAX_BYTES) return refusalReport(file.name, { code: 'tooBig' });
      const buffer = await file.arrayBuffer().catch(() => undefined);
      if (!buffer) return refusalReport(file.name, { code: 'unopened' });
      const bytes = new Uint8Array(buffer);
      const backup = await readBackupFile(bytes, app.host.date(), device.unzip, pace);
      if (!backup.ok) return refusalReport(file.name, backup.error);
      return restoredReport(await restore(app, backup.value, this.begin('restoring')));
    });
  }

  clearReport(): void {
    this.report = null;
  }

  private async run(work: () => Promise<Report>): Promise<void> {
    if (this.progress) return;
    this.report = null;
    try {
      this.report = await work();
    } catch {
      // The store's code, or the code for zips, could not be fetched.
      this.app.notify(notice('shell', 'loadFailed'));
    }
    this.progress = null;
    this.redraw();
  }

  private begin(task: Task): Pace {
    const show = (share: number | null): void => {
      this.progress = { task, share };
      this.redraw();
    };
    show(null);
    return pacer(this.app.host.clock, show);
  }
}
