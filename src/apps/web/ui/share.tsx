import type { VNode } from 'preact';
import type { AnyIntent, ShareModel, ShellIntent } from '../../../client/shell/index.ts';
import type { ViewProps } from '../view.tsx';
import { DownloadAdvice } from './download-advice.tsx';
import { LinkBox } from './link-box.tsx';
import { NotedButtons } from './noted-buttons.tsx';
import { QrCode } from './qr-code.tsx';

export function Share<Intent extends AnyIntent>({
  screen,
  send,
}: ViewProps<ShareModel<Intent>, Intent | ShellIntent>): VNode {
  const { qr, noQr, link, linkWarning, exports } = screen;
  return (
    <div class="options sharing">
      {qr ? <QrCode {...qr} /> : <small>{noQr}</small>}
      {link && <LinkBox screen={link} send={send} />}
      {linkWarning && <small>{linkWarning}</small>}
      <DownloadAdvice about="library" />
      <NotedButtons screen={exports} send={send} />
    </div>
  );
}
