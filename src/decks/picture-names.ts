import { unique } from '../core/list.ts';
import { formsOf } from './forms.ts';

/** The languages in which a deck can be spoken, and in which the built-in pictures have names. */
export const DECK_LANGUAGES =
  'ar cs da de el en es fi fr he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh'.split(' ');

/** One language's words for the built-in pictures, by id. The build makes it from CLDR. */
export type PictureIndex = Readonly<
  Record<string, readonly [names: readonly string[], keywords: readonly string[]]>
>;

/** These names have another common meaning, so the pair's other side has to agree. */
const AMBIGUOUS: Readonly<Record<string, string>> = {
  en: `bat bank bow bug chicken cook cricket date fall fan fly guard hook jam label light lime link mate metro
    mouse nail park pick plant present pound ram ring rock scroll seal spring station tank turkey
    watch wave`,
  de: 'bank boxen erde fliege hahn kiefer mutter pfeil schloss strauß ton tor weiß',
  fr: 'avocat carte été glace livre neuf orange pêche règle souris tour',
  es: 'banco cometa gato llama radio sobre vela',
};

/** Finds the built-in pictures for words of one language. */
export class PictureNames {
  private readonly byName = new Map<string, string[]>();
  private readonly byKeyword = new Map<string, string[]>();

  constructor(
    readonly language: string,
    private readonly index: PictureIndex,
  ) {
    const add = (map: Map<string, string[]>, text: string, id: string): void => {
      const word = formsOf(text, language)[0]?.word ?? '';
      map.set(word, unique([...(map.get(word) ?? []), id]));
    };
    for (const [id, [names, keywords]] of Object.entries(index)) {
      for (const name of names) add(this.byName, name, id);
      for (const keyword of keywords) add(this.byKeyword, keyword, id);
    }
  }

  nameOf(id: string): string | undefined {
    return this.index[id]?.[0][0];
  }

  /** The pictures that have this text as their name. */
  named(text: string): string[] {
    return this.lookUp(this.byName, text);
  }

  /** The pictures that have this text as a name or a keyword. Those with short names come first. */
  related(text: string): string[] {
    const length = (id: string): number => this.nameOf(id)?.length ?? 0;
    const byKeyword = this.lookUp(this.byKeyword, text).sort((a, b) => length(a) - length(b));
    return unique([...this.named(text), ...byKeyword]);
  }

  /** The same, and then the pictures that have a part of a name or keyword in common with it. */
  search(text: string): string[] {
    const word = formsOf(text, this.language)[0]?.word ?? '';
    const containing = [...this.byName, ...this.byKeyword].flatMap(([name, ids]) =>
      name.includes(word) ? ids : [],
    );
    return unique([...this.related(text), ...containing]);
  }

  /** Most pictures are of things, so an English verb usually means something else than its namesake. */
  isVerb(text: string): boolean {
    return formsOf(text, this.language)[0]?.article === 'to';
  }

  isAmbiguous(text: string): boolean {
    const ambiguous = AMBIGUOUS[this.language]?.split(/\s+/) ?? [];
    return formsOf(text, this.language).some(({ word }) => ambiguous.includes(word));
  }

  private lookUp(map: ReadonlyMap<string, string[]>, text: string): string[] {
    const hasPlurals = ['en', 'fr', 'es', 'pt'].includes(this.language);
    const find = (word: string): string[] => {
      const singulars = hasPlurals
        ? [
            word.replace(/s$/, ''),
            word.replace(/(sh|ch|x|o|s)es$/, '$1'),
            word.replace(/ies$/, 'y'),
          ]
        : [];
      return [word, ...singulars].map((each) => map.get(each)).find(Boolean) ?? [];
    };
    return unique(formsOf(text, this.language).flatMap(({ word }) => find(word)));
  }
}
