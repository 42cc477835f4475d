import { MISSING } from './modules.ts';
import type { Package } from './package.ts';

type Listener = (message: object) => void;

interface WxWorker {
  postMessage(message: object): void;
  onMessage(listener: Listener): void;
  onProcessKilled(listener: Listener): void;
  terminate(): void;
}

/** WeChat's workers: one at a time, with no `wx`, and with messages copied as JSON. */
export class Workers {
  private running: { thread: Worker; onKilled?: Listener } | null = null;

  constructor(
    private readonly files: Package['files'],
    private readonly manifest = 'app.json',
  ) {}

  create(path: string): WxWorker {
    const folder = JSON.parse(this.files[this.manifest] ?? '').workers;
    const code = path.startsWith(`${folder}/`) && this.files[path];
    if (!code) throw new Error(`createWorker:fail ${path} is not in the workers folder`);
    if (this.running) throw new Error('createWorker:fail exceed max concurrent workers limit');
    const script = `
      const worker = {
        onMessage: (listener) => addEventListener('message', ({ data }) => listener(JSON.parse(data))),
        postMessage: (message) => postMessage(JSON.stringify(message)),
      };
      (function (${MISSING}) { (function () {${code}\n})(); })();`;
    const thread = new Worker(URL.createObjectURL(new Blob([script])));
    const running: Workers['running'] = { thread };
    this.running = running;
    return {
      postMessage: (message) => thread.postMessage(JSON.stringify(message)),
      onMessage: (listener) =>
        thread.addEventListener('message', ({ data }) => listener(JSON.parse(data))),
      onProcessKilled(listener) {
        running.onKilled = listener;
      },
      terminate: () => {
        thread.terminate();
        if (this.running === running) this.running = null;
      },
    };
  }

  /** As iOS does when memory is short. Gives whether there was a worker to kill. */
  kill(): boolean {
    const { running } = this;
    running?.thread.terminate();
    running?.onKilled?.({});
    return running !== null;
  }
}
