import type { VNode } from 'preact';
import type { App } from '../../../client/shell/app.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import { IconButton } from './icon.tsx';

export function SoundButton({ app }: { app: App }): VNode {
  const { cues } = app.settings;
  return (
    <IconButton
      icon={cues ? 'sound' : 'muted'}
      label={APP_TEXTS[app.language].sound}
      pressed={cues}
      onClick={() => app.change({ cues: !cues })}
    />
  );
}
