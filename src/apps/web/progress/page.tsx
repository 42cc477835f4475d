import type { VNode } from 'preact';
import {
  createProgressPage,
  type ProgressIntent,
  type ProgressScreen,
} from '../../../client/progress/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { CommonSheet, Frame } from '../ui/frame.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';
import { OverviewView } from './overview.tsx';

export async function openView(app: App): Promise<View> {
  return viewOf(await createProgressPage(app, true), Progress);
}

function Progress({ screen, send }: ViewProps<ProgressScreen, ProgressIntent>): VNode {
  return (
    <Frame {...{ screen, send }}>
      <OverviewView {...{ screen, send }} />
      <CommonSheet screen={screen.sheet} send={send} />
    </Frame>
  );
}
