import type { VNode } from 'preact';
import type { Face } from '../../../play/memory/decks.ts';
import type { PictureSet } from '../../../play/memory/pictures.ts';

/** SVG source by picture id. */
export interface Pictures {
  readonly default: Readonly<Record<string, string>>;
}

export const LOAD_PICTURES: Readonly<Record<PictureSet | 'none', () => Promise<Pictures>>> = {
  fruit: () => import('virtual:pictures/fruit'),
  animals: () => import('virtual:pictures/animals'),
  flags: () => import('virtual:pictures/flags'),
  none: () => Promise.resolve({ default: {} }),
};

/** Decorative: whatever holds a face also names it. */
export function FaceArt({ face, pictures }: { face: Face; pictures: Pictures }): VNode {
  const svg = face.picture && pictures.default[face.picture];
  return svg ? (
    <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="" draggable={false} />
  ) : (
    <b style={{ '--letters': face.width }}>{face.name}</b>
  );
}
