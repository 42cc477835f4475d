import { unzip } from '../../../formats/decks/unzip.ts';
import { type Files, zip } from '../../../formats/decks/zip.ts';

// It unzips bytes, and zips entries. What it throws reaches the page as an error event.
addEventListener('message', ({ data }: MessageEvent<Uint8Array | Files>) => {
  if (data instanceof Uint8Array) {
    unzip(data).then((entries) => postMessage(entries), reportError);
  } else {
    const bytes = zip(data);
    postMessage(bytes, { transfer: [bytes.buffer] });
  }
});
