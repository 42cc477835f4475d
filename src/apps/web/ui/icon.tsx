import type { VNode } from 'preact';
import { ICONS, type IconName } from '../../../client/shell/index.ts';

/** `pages.ts` adds the icons that only its pages show. */
export const PATHS: Partial<Record<IconName, string>> = ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
