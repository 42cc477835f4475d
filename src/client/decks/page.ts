import { canBePlayed, type KeptDeck } from '../../decks/dealer.ts';
import { asCorrected, asExtended, contentOf } from '../../decks/update.ts';
import type { Deck } from '../../formats/decks/deck.ts';
import { parseDeckLink } from '../../formats/decks/link.ts';
import { describeDeckProblem } from '../../phrases/decks.ts';
import type { MemoryDevice } from '../memory/autosave.ts';
import { playDeck } from '../memory/own-deck/index.ts';
import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { answer } from '../shell/form.ts';
import type { Cancel, NavigationMode } from '../shell/host.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { Button, Page, PageScreen, ShellIntent } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import { type DeckList, deckList, type ListIntent } from './deck-list.ts';
import type { DraftScreen } from './editor/draft-screen.ts';
import type {
  DeckEditor,
  EditorIntent,
  EditorPage,
  EditorSheet,
  FileTools,
} from './editor/editor.ts';
import { homeworkLinks } from './kept/homework.ts';
import type { KeptDecks } from './kept/kept-decks.ts';
import { type AfterKeeping, Preview, type PreviewIntent } from './preview.ts';

export type DecksIntent = ShellIntent | ListIntent | PreviewIntent | EditorIntent;

/** It shows either the list of decks, or one deck as a draft. */
export interface DecksScreen extends PageScreen<DecksIntent, EditorSheet> {
  readonly list:
    | (DeckList & {
        readonly files: FileTools | null;
        readonly homework: { readonly heading: string; readonly links: readonly Button[] };
      })
    | null;
  readonly draft: DraftScreen | null;
}

interface DecksOptions {
  readonly keptDecks: KeptDecks;
  readonly memory: MemoryDevice;
  /** Only a front end with files and photos has an editor, and only it bundles the editor's code. */
  readonly createEditor?: (page: EditorPage) => DeckEditor;
}

export async function createDecksPage(
  app: App,
  options: DecksOptions,
): Promise<Page<DecksScreen, DecksIntent>> {
  await app.loadTexts('decks', 'deckProblems');
  return new DecksPage(app, options);
}

/** Leads from a word list, a file or a link to a deck, and on to a game. */
class DecksPage extends BasePage<DecksScreen, DecksIntent> {
  private readonly keptDecks: KeptDecks;
  private readonly memory: MemoryDevice;
  private readonly preview = new Preview(this.app, this.redraw);
  private readonly editor: DeckEditor | undefined;
  /** The decks that were deleted here since the page was entered. */
  private readonly removed = new Set<string>();
  private problem: Notice | null = null;
  /** It is set between `enter` and `leave`. */
  private unsubscribe: Cancel | undefined;

  constructor(app: App, { keptDecks, memory, createEditor }: DecksOptions) {
    super(app);
    this.keptDecks = keptDecks;
    this.memory = memory;
    this.editor = createEditor?.({
      app,
      keptDecks,
      preview: this.preview,
      redraw: this.redraw,
      report: (problem) => this.report(problem),
      linkModel: (link, label, copyLabel) => this.linkModel(link, label, copyLabel),
      play: (id) => this.play(id, 'push'),
      openSheet: (sheet) => {
        // Its code may arrive after the page has been left.
        if (this.unsubscribe) this.sheet = sheet;
      },
      closeSheet: (sheet) => {
        if (this.sheet === sheet) this.closeSheet();
        this.redraw();
      },
    });
  }

  protected content(): PageContent<DecksScreen> {
    const { keptDecks, preview, editor } = this;
    const texts = this.app.texts.decks;
    const { title } = texts;
    const common = { title, tabTitle: title, share: { title, route: { page: 'decks' } } } as const;
    const editing = editor?.content();
    if (editing) return { ...common, ...editing, list: null };
    const abilities = { canEdit: editor !== undefined, routeToDeck: this.memory.routeToDeck };
    const list = deckList(keptDecks, this.removed, preview, abilities, texts);
    const homework = { heading: texts.homework, links: homeworkLinks(this.app) };
    return {
      ...common,
      list: { ...list, homework, files: editor?.fileTools() ?? null },
      draft: null,
    };
  }

  protected act(intent: DecksIntent): void {
    const { keptDecks, preview, editor } = this;
    if (intent.type === 'paste') preview.paste(intent.value);
    else if (intent.type === 'answer') answer(editor?.controls() ?? preview.controls(), intent);
    else if (intent.type === 'clearPreview') void preview.replaceWith(null);
    else if (intent.type === 'keep') void this.keep(intent.next);
    else if (intent.type === 'restoreDeck') keptDecks.restore(intent.id);
    else if (intent.type === 'removeDeck') this.remove(intent.id);
    else if (intent.type === 'playDeck') this.play(intent.id, 'push');
    else if (intent.type === 'editDeck') editor?.edit(intent.id);
    else if (intent.type === 'shareDeck') this.share(intent.id);
    else editor?.act(intent as EditorIntent);
  }

  protected override onEnter(route: Route): void {
    if (route.page !== 'decks') return;
    this.unsubscribe = this.keptDecks.subscribe(() => {
      this.editor?.follow();
      this.redraw();
    });
    this.editor?.enter(route.edit);
    if (route.play !== undefined) this.playLink(route.play);
  }

  protected override onLeave(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    this.removed.clear();
    this.report(null);
  }

  protected override closeSheet(): void {
    super.closeSheet();
    this.editor?.onSheetClosed();
  }

  /** The game takes the link's place in the history, so that going back does not start it again. */
  private playLink(token: string): void {
    const deck = parseDeckLink(token);
    const { deckProblems } = this.app.texts;
    if (deck.ok) this.openReceived(deck.value);
    else this.report(notice('decks', 'badDeckLink', describeDeckProblem(deck.error, deckProblems)));
  }

  private openReceived(deck: Deck): void {
    const { id } = this.keptDecks.add({ ...deck, received: contentOf(deck) }, asCorrected);
    const practice: Route = { page: 'practice', query: { deck: id, mode: deck.opens } };
    if (deck.opens) this.app.host.navigate(practice, 'replace');
    else this.play(id, 'replace');
  }

  /** Keeps what the preview shows, and then goes on with the first deck of it. */
  private async keep(next: AfterKeeping): Promise<void> {
    const { keptDecks, preview, editor } = this;
    // A backup lists the newest deck first.
    const oldestFirst = [...preview.decks].reverse();
    const updates = preview.isList ? [asExtended] : [];
    void preview.replaceWith(null);
    let kept: KeptDeck | undefined;
    for (const read of oldestFirst)
      kept = keptDecks.add((await editor?.storeFiles(read)) ?? read.deck, ...updates);
    if (!kept || !this.unsubscribe) return;
    if (next === 'play') this.play(kept.id, 'push');
    if (next === 'edit') editor?.edit(kept.id);
    if (next === 'pictures') editor?.editPictures(kept.id);
  }

  private remove(id: string): void {
    this.removed.add(id);
    this.keptDecks.remove(id);
  }

  private play(id: string, mode: NavigationMode): void {
    if (!this.playable(id)) return;
    playDeck(this.app, this.memory, this.keptDecks.dealer, id).then(
      (route) => this.unsubscribe && this.app.host.navigate(route, mode),
      () => this.reportLoadFailure(),
    );
  }

  /** Without an editor a deck is shared as a card, and this is asked only of one that fits none. */
  private share(id: string): void {
    const deck = this.editor && this.playable(id);
    if (!this.editor) this.report(notice('decks', 'tooLongToShare'));
    else if (deck) this.editor.share(id, deck);
  }

  /** Gives the deck, or says that it has too few pairs. A new deck has none until it is kept. */
  private playable(id: string): Deck | undefined {
    const deck = this.keptDecks.dealer.deckWith(id);
    const isPlayable = deck && canBePlayed(deck);
    this.report(isPlayable ? null : notice('decks', 'tooFewPairs'));
    return isPlayable ? deck : undefined;
  }

  /** The page shows one problem at a time, and none once it has been left. */
  private report(problem: Notice | null): void {
    if (this.problem) this.app.dismiss(this.problem.code);
    this.problem = this.unsubscribe ? problem : null;
    if (this.problem) this.app.notify(this.problem);
  }
}
