import { isLocalAddress } from '../../core/address.ts';
import type { Texts } from '../../locales/texts.ts';
import { formatCode } from '../../rooms/codes.ts';
import type { RoomView } from '../../rooms/registry.ts';
import { button } from '../shell/button.ts';
import type { Button } from '../shell/page.ts';
import type { LinkModel } from '../shell/sheet.ts';

/** The ways to bring someone into a room. */
export interface InvitationModel {
  readonly note: string;
  readonly link: LinkModel;
  readonly qrLabel: string;
  readonly code: string;
  readonly codeLabel: string;
  /** This says where the code can be typed, and leads up to it. */
  readonly directions: string;
  /** This is empty unless the link works only on this device. */
  readonly warning: string;
  /** Only a front end with a share menu draws this. */
  readonly share: Button;
}

export function invitationModel(
  { code, hasFreeSeat }: RoomView,
  site: string,
  link: LinkModel,
  { room: texts, online, shell }: Texts,
): InvitationModel {
  return {
    note: hasFreeSeat ? texts.inviteToPlay : texts.inviteToWatch,
    link,
    qrLabel: shell.qr,
    code: formatCode(code),
    codeLabel: online.code,
    directions: texts.typeCode(site.replace(/^\w+:\/\/|\/$/g, '')),
    warning: isLocalAddress(site) ? texts.localLink : '',
    share: button(texts.sendToFriend, { type: 'share' }, { look: 'primary' }),
  };
}
