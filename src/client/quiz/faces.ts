import { unique } from '../../core/list.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import { lookOf } from '../../decks/sides.ts';
import type { Word } from '../../practice/words.ts';
import type { Face } from '../memory/faces.ts';

export function nameOfFace({ text, name }: OwnFace): string {
  return text ?? name ?? '';
}

/** Both sides of a word, for a list or a table. */
export function describeWord({ answer, prompt }: Pick<Word, 'answer' | 'prompt'>): string {
  return unique([answer, prompt].map(nameOfFace).filter(Boolean)).join(' – ');
}

export function drawnFace(own: OwnFace): Face {
  return { id: lookOf(own), name: nameOfFace(own), picture: null, own, width: 0 };
}
