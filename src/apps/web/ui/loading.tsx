import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../../client/shell/app.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';

interface LoadedProps<Value> {
  app: App;
  /** A new function starts a new load. */
  load(): Promise<Value>;
  children(value: Value): ComponentChild;
}

/** Draws its children once their code or pictures have arrived. */
export function Loaded<Value>({ app, load, children }: LoadedProps<Value>): ComponentChild {
  const [done, setDone] = useState<{ load: unknown; value?: Value }>();
  useLayoutEffect(() => {
    let isWanted = true;
    void load()
      .catch(() => undefined)
      .then((value) => isWanted && setDone({ load, value }));
    return () => {
      isWanted = false;
    };
  }, [load]);
  if (done?.load !== load) return null;
  return done.value === undefined ? <LoadFailed app={app} /> : children(done.value);
}

/** A browser remembers a failed import until the page is reloaded. */
export function LoadFailed({ app }: { app: App }): VNode {
  const texts = APP_TEXTS[app.language];
  return (
    <div class="failed">
      <p role="alert">{texts.loadFailed}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {texts.retry}
      </button>
    </div>
  );
}
