import { type FilesReading, readGameFiles } from '../../../../formats/explorer/game-files.ts';
import { answerCalls } from './answer-calls.ts';

function readFiles(
  files: File[],
  onProgress: (games: number, files: number) => void,
): Promise<FilesReading> {
  const readable = files.map((file) => ({
    name: file.name,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  return readGameFiles(readable, {}, onProgress);
}

answerCalls({ readFiles }, (reading: FilesReading) =>
  reading.ok ? reading.value.pages.map(({ buffer }) => buffer) : [],
);
