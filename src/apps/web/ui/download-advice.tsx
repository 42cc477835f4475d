import './workspace.css';
import type { VNode } from 'preact';
import type { App } from '../../../client/shell/index.ts';
import { useWords } from './use-words.ts';

type Words = App['texts']['browser'];

const isInWeChat = navigator.userAgent.includes('MicroMessenger');

/** Stands beside a download, which WeChat's own browser may not save. Other browsers show nothing. */
export function DownloadAdvice({ about }: { about: keyof Words['staysBehind'] }): VNode | null {
  const words = useWords('browser', isInWeChat);
  if (!words) return null;
  return (
    <p class="advice" role="note">
      {words.openOutside} {words.staysBehind[about]}
    </p>
  );
}
