import { renderSVG } from 'uqr';
import type { InvitationModel } from '../../../../client/online/index.ts';

/** An invitation with the address of its QR code's picture. */
export type InvitationData = InvitationModel & { readonly qr: string };

/** A class that is joining redraws the page often, so the last code is kept. */
let last = { link: '', qr: '' };

export function invitationData(invitation: InvitationModel): InvitationData {
  const { link } = invitation.link;
  if (link !== last.link) {
    const svg = renderSVG(link, { ecc: 'L', border: 3, pixelSize: 1 });
    last = { link, qr: `data:image/svg+xml,${encodeURIComponent(svg)}` };
  }
  return { ...invitation, qr: last.qr };
}
