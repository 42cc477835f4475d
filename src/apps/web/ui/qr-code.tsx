import './qr-code.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { svgUrl } from './icon.tsx';

export function QrCode({ link, label }: { link: string; label: string }): VNode {
  const svg = useMemo(() => renderSVG(link, { ecc: 'L', border: 3 }), [link]);
  return <img class="qr" src={svgUrl(svg)} alt={label} />;
}
