import type { Texts } from '../../locales/texts.ts';
import type { Button } from './page.ts';
import type { LinkModel } from './sheet.ts';

/** A QR code holds at most this many characters. */
const QR_CAPACITY = 2953;

export type NotedButton<Intent> = Button<Intent> & { readonly note: string };

/** A sheet that passes something on as a QR code, a link or a file. */
export interface ShareModel<Intent> {
  readonly kind: 'share';
  readonly qr: { readonly link: string; readonly label: string } | null;
  /** Says why there is no QR code. */
  readonly noQr: string;
  readonly link: LinkModel | null;
  readonly linkWarning: string;
  readonly exports: readonly NotedButton<Intent>[];
}

/** Gives `null` for a link that is too long. */
export function qrOf(link: string, texts: Texts['shell']): ShareModel<never>['qr'] {
  return link.length <= QR_CAPACITY ? { link, label: texts.qr } : null;
}
