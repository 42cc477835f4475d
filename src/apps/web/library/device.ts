import type { BackupDevice } from '../../../client/library/backup/index.ts';
import type { Files } from '../../../formats/decks/zip.ts';
import { download } from '../download.ts';

/** A large zip takes seconds, which the page must not wait for. */
function inWorker<Reply>(job: Uint8Array | Files): Promise<Reply> {
  const worker = new Worker(new URL('./zip-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Reply>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(job, job instanceof Uint8Array ? [job.buffer] : []);
  }).finally(() => worker.terminate());
}

export const backupDevice: BackupDevice = { zip: inWorker, unzip: inWorker, download };
