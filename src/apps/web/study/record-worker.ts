import { RECORD_JOBS, type RecordJobs, readPacked } from '../../../formats/records/jobs.ts';
import { readRecords } from '../../../formats/records/read.ts';

const jobs: RecordJobs = {
  ...RECORD_JOBS,
  readFile: (bytes) => readPacked((options) => readRecords(bytes, options)),
};

addEventListener('message', ({ data }: MessageEvent<[keyof RecordJobs, unknown[]]>) =>
  postMessage(Reflect.apply(jobs[data[0]], jobs, data[1])),
);
