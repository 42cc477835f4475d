import {
  changeFiles,
  type FileChange,
  type Progress,
} from '../../../../formats/explorer/file-change.ts';
import { indexStore } from './store.ts';

const PROGRESS_MS = 100;

let last = { phase: '', time: 0 };

function tell(progress: Progress): void {
  const time = performance.now();
  if (progress.phase === last.phase && time - last.time < PROGRESS_MS) return;
  last = { phase: progress.phase, time };
  postMessage({ progress });
}

addEventListener('message', async ({ data }: MessageEvent<FileChange<File>>) => {
  const files =
    data.files === 'remove'
      ? data.files
      : data.files.map((file) => ({
          name: file.name,
          size: file.size,
          read: async () => new Uint8Array(await file.arrayBuffer()),
        }));
  const failed = { ok: false, error: 'failed' };
  postMessage({
    outcome: await changeFiles(indexStore, { ...data, files }, tell).catch(() => failed),
  });
});
