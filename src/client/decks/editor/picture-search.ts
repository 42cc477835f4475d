import { unique } from '../../../core/list.ts';
import { baseLanguage } from '../../../decks/language.ts';
import { DECK_LANGUAGES, PictureNames } from '../../../decks/picture-names.ts';
import type { Deck } from '../../../formats/decks/deck.ts';
import { LANGUAGE_CODES } from '../../../locales/languages.ts';
import type { EditorContext } from './context.ts';

const MOST_FOUND = 24;

/** Finds built-in pictures by their names in the deck's languages and the interface's. */
export class PictureSearch {
  typed = '';
  /** It is `null` until the names have arrived, and empty if none could be fetched. */
  private names: PictureNames[] | null = null;

  /** Until something is typed, it finds the pictures for the pair's own `words`. */
  constructor(
    { app, device, redraw }: EditorContext,
    { styles }: Deck,
    private readonly words: readonly string[],
  ) {
    const tags = [app.language, styles.a.language, styles.b.language, ...LANGUAGE_CODES];
    const loading = unique(tags.map((tag) => baseLanguage(tag ?? '')))
      .filter((tag) => DECK_LANGUAGES.includes(tag))
      .map((tag) =>
        device.loadPictureIndex(tag).then(
          (index) => [new PictureNames(tag, index)],
          () => [],
        ),
      );
    void Promise.all(loading).then((names) => {
      this.names = names.flat();
      redraw();
    });
  }

  get state(): 'loading' | 'failed' | 'ready' {
    return this.names ? (this.names.length > 0 ? 'ready' : 'failed') : 'loading';
  }

  found(): { readonly id: string; readonly name: string }[] {
    const { typed, words } = this;
    const all = this.names ?? [];
    const wanted = typed.trim() ? [typed] : words;
    const ids = [
      ...all.flatMap((names) => wanted.flatMap((text) => names.related(text))),
      ...(typed.trim() ? all.flatMap((names) => names.search(typed)) : []),
    ];
    return unique(ids)
      .slice(0, MOST_FOUND)
      .map((id) => ({ id, name: all.map((names) => names.nameOf(id)).find(Boolean) ?? id }));
  }
}
