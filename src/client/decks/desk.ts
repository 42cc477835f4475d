import { canBePlayed, type Dealer } from '../../decks/dealer.ts';
import { completed } from '../../decks/sides.ts';
import type { Deck, DeckWithFiles } from '../../formats/decks/deck.ts';
import { parseDeckLink } from '../../formats/decks/link.ts';
import { inEachLanguage, type Language } from '../../locales/languages.ts';
import type { MemoryPresenter } from '../memory/autosave.ts';
import type { App } from '../shell/app.ts';
import type { Query } from '../shell/query.ts';
import { Timers } from '../shell/timers.ts';
import type { KeptDeck, Library } from './library.ts';
import { Preview, pastedList } from './preview.ts';
import { describeProblem } from './problems.ts';
import { DECK_TEXTS } from './texts.ts';

const TROUBLE = 'decks.trouble';
/** Some keyboards hand a long text over a line at a time, and it is to be read only once. */
const READ_DELAY_MS = 40;
const SAMPLE_WORDS = 6;

interface Parts {
  readonly library: Library;
  readonly dealer: Dealer;
  readonly presenter: MemoryPresenter;
}

/** The flow of the decks page: from a list or a link to a deck, and on to a game. */
export abstract class Desk {
  pasted = '';
  readonly preview: Preview;
  readonly app: App;
  private readonly timers: Timers<'read'>;

  constructor(
    private readonly parts: Parts,
    protected readonly redraw: () => void,
  ) {
    this.app = parts.presenter.app;
    this.timers = new Timers(this.app.host.clock);
    this.preview = new Preview(redraw);
  }

  /** In place of a link, so that going back does not start its game again. */
  protected abstract showGame(inPlaceOfLink: boolean): void;

  arrive(query: Query): void {
    const token = query.get('play');
    if (token === undefined) return;
    const deck = parseDeckLink(token);
    if (!deck.ok) this.complain((language) => describeProblem(deck.error, language));
    else if (this.start(this.parts.library.add(deck.value))) this.showGame(true);
  }

  paste(text: string): void {
    this.pasted = text;
    this.timers.cancel('read');
    if (text.trim())
      this.timers.set('read', READ_DELAY_MS, () => this.preview.open(pastedList(text)));
    else void this.preview.open(null);
  }

  /** Keeps what the preview shows, and gives the first deck of it. */
  async keep(unpack: (read: DeckWithFiles) => Deck | Promise<Deck>): Promise<KeptDeck | undefined> {
    const { decks } = this.preview;
    this.paste('');
    let kept: KeptDeck | undefined;
    // A backup lists the newest first.
    for (const read of [...decks].reverse()) kept = this.parts.library.add(await unpack(read));
    return kept;
  }

  play(kept: KeptDeck): void {
    if (this.start(kept)) this.showGame(false);
  }

  /** A deck's line in the list. */
  describe({ deck }: KeptDeck): { title: string; summary: string } {
    const texts = DECK_TEXTS[this.app.language];
    const { pairs } = completed(deck);
    const words = pairs.slice(0, SAMPLE_WORDS).map(({ a }) => a.text ?? a.name);
    const summary = [texts.pairs(pairs.length), ...words].filter(Boolean).join(' · ');
    return { title: deck.title || texts.untitled, summary };
  }

  complain(words: (language: Language) => string): void {
    this.app.notify({ code: TROUBLE, text: inEachLanguage(words) });
  }

  protected forgive(): void {
    this.app.dismiss(TROUBLE);
  }

  private start(kept: KeptDeck): boolean {
    this.forgive();
    const isPlayable = canBePlayed(kept.deck);
    if (isPlayable) this.parts.dealer.play(kept, this.parts.presenter);
    else this.complain((language) => DECK_TEXTS[language].tooFew);
    return isPlayable;
  }
}
