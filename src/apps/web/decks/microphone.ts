import type { EditorDevice } from '../../../client/decks/editor/index.ts';
import { err, ok } from '../../../core/result.ts';

/** WeChat on an iPhone plays no Opus, so AAC is taken where the browser can write it. */
const AAC = 'audio/mp4;codecs=mp4a.40.2';
const BITS_PER_SECOND = 32_000;

export const openMicrophone: EditorDevice['openMicrophone'] = async () => {
  if (!navigator.mediaDevices || !window.MediaRecorder) return err('insecure');
  let stream: MediaStream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  } catch (error) {
    return err((error as DOMException).name === 'NotAllowedError' ? 'refused' : 'missing');
  }
  return ok({
    record() {
      const mimeType = MediaRecorder.isTypeSupported(AAC) ? AAC : '';
      const recorder = new MediaRecorder(stream, { mimeType, audioBitsPerSecond: BITS_PER_SECOND });
      const recorded = new Promise<Blob>((resolve, reject) => {
        recorder.ondataavailable = ({ data }) => (data.size > 0 ? resolve(data) : reject(data));
      });
      recorder.start();
      return async () => {
        if (recorder.state !== 'inactive') recorder.stop();
        return new Uint8Array(await (await recorded).arrayBuffer());
      };
    },
    close() {
      for (const track of stream.getTracks()) track.stop();
    },
  });
};
