import type { StudyFiles } from '../../../client/study/index.ts';
import { download } from '../download.ts';
import { pictureOf } from './picture.ts';

export const files: StudyFiles = {
  async runJob(name, ...details) {
    const worker = new Worker(new URL('./record-worker.ts', import.meta.url), { type: 'module' });
    try {
      return await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message));
        };
        worker.postMessage([name, details]);
      });
    } finally {
      // A worker for each job gives back at once the memory that a large tree took.
      worker.terminate();
    }
  },
  saveText: download,
  savePicture: (name, board) => pictureOf(board).toBlob((png) => png && download(name, png)),
};
