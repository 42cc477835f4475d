import { useLayoutEffect, useState } from 'preact/hooks';
import type { Send } from '../view.tsx';

/**
 * Code or pictures, once they have arrived. A new key starts a new load, and `null` starts none.
 * A failure is reported through `send`.
 */
export function useLoaded<Value>(
  key: string | null,
  load: () => Promise<Value>,
  send?: Send,
): Value | undefined {
  const [done, setDone] = useState<{ key: string; value: Value }>();
  useLayoutEffect(() => {
    if (key === null || key === done?.key) return undefined;
    let isWanted = true;
    load().then(
      (value) => isWanted && setDone({ key, value }),
      () => isWanted && send?.({ type: 'loadFailed' }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return done?.key === key ? done.value : undefined;
}
