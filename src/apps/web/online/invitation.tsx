import type { VNode } from 'preact';
import type { Invitation } from '../../../client/online/screen.ts';
import { ONLINE_TEXTS } from '../../../client/online/texts.ts';
import type { Language } from '../../../locales/languages.ts';
import { isLocal, LinkBox, QrCode } from '../ui/link-box.tsx';

export function InvitationView(props: { invitation: Invitation; language: Language }): VNode {
  const { invitation, language } = props;
  const { link, code, site, note } = invitation;
  const texts = ONLINE_TEXTS[language];
  return (
    <div class="invitation">
      <p>{note}</p>
      <QrCode {...{ link, language }} />
      <LinkBox {...{ link, language }} />
      <p>
        {texts.typeCode(site)} <b translate={false}>{code}</b>
      </p>
      {isLocal(link) && <small>{texts.localLink}</small>}
    </div>
  );
}
