import './link-box.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import type { Language, Localized } from '../../../locales/languages.ts';
import { svgUrl } from '../memory/art.tsx';

const en = { link: 'Link', copy: 'Copy the link', copied: 'Copied', qr: 'QR code of the link' };
const TEXTS: Localized<typeof en> = {
  en,
  zh: { link: '链接', copy: '复制链接', copied: '已复制', qr: '链接的二维码' },
};

interface LinkProps {
  link: string;
  language: Language;
}

export function isLocal(link: string): boolean {
  return /^(localhost$|127\.|\[::1])/.test(new URL(link).hostname);
}

export function QrCode({ link, language }: LinkProps): VNode {
  const svg = useMemo(() => renderSVG(link, { ecc: 'L', border: 3 }), [link]);
  return <img class="qr" src={svgUrl(svg)} alt={TEXTS[language].qr} />;
}

export function LinkBox({ link, language }: LinkProps): VNode {
  const texts = TEXTS[language];
  const [isCopied, setCopied] = useState(false);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <div class="with-button">
      <label class="field">
        <span>{texts.link}</span>
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {/* There is no clipboard over plain HTTP. */}
      {navigator.clipboard && (
        <button type="button" class="button primary" onClick={copy}>
          {isCopied ? texts.copied : texts.copy}
        </button>
      )}
    </div>
  );
}
