/** `null` says that the call has failed. */
export type Reply = { readonly progress: number[] } | { readonly value: never } | null;

const PROGRESS_MS = 100;

/**
 * Makes this worker answer the page's calls, in turn. Each method is also given a last argument
 * that reports its progress, where a first figure of 1 is never left out.
 */
export function answerCalls<Name extends string>(
  methods: Record<Name, (...details: never[]) => Promise<unknown>>,
  toTransfer: (value: never) => Transferable[] = () => [],
): void {
  let queue: Promise<unknown> = Promise.resolve();
  let reportedAt = 0;
  const onProgress = (...progress: number[]): void => {
    if (progress[0] !== 1 && performance.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = performance.now();
    postMessage({ progress });
  };
  addEventListener('message', ({ data: [name, details] }: MessageEvent<[Name, unknown[]]>) => {
    queue = queue
      .then(() => Reflect.apply(methods[name], methods, [...details, onProgress]))
      .then(
        (value) => postMessage({ value }, { transfer: toTransfer(value as never) }),
        () => postMessage(null),
      );
  });
}
