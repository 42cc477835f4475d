import { Illustrator } from '../../../decks/illustrator.ts';
import type { Deck, DeckWithFiles } from '../../../formats/decks/deck.ts';
import type { App } from '../../shell/app.ts';
import { button } from '../../shell/button.ts';
import { type Control, formSheet } from '../../shell/form.ts';
import { notice } from '../../shell/notices.ts';
import type { Button } from '../../shell/page.ts';
import type { SaveSlot } from '../../shell/save-slot.ts';
import type { FormModel, Sheet } from '../../shell/sheet.ts';
import type { EditorContext } from './context.ts';
import {
  type EditorDevice,
  type FilePicker,
  type FilesIntent,
  filePicker,
  type PickedFile,
} from './device.ts';
import { type DraftContent, draftContent, voiceControl } from './draft-screen.ts';
import { backUpDecks } from './exports.ts';
import { isPhoto, previewFile, storeFiles } from './imports.ts';
import { type DraftIntent, OpenDeck, type SideIntent } from './open-deck.ts';
import { type PicturesScreen, PicturesSheet } from './pictures-sheet.ts';
import { type RecordScreen, RecordSheet } from './record-sheet.ts';
import { Selection, type SelectionBar, type SelectionIntent } from './selection.ts';
import { type ExportIntent, type ShareScreen, ShareSheet } from './share-sheet.ts';
import { type CropScreen, type MediaIntent, type SideScreen, SideSheet } from './side-sheet.ts';
import type { TopicsScreen } from './topics-sheet.ts';

export type EditorIntent =
  | { readonly type: 'newDeck' | 'backUp' | 'openTopics' | 'addPictures' | 'recordWords' }
  | SelectionIntent
  | FilesIntent<'addFiles'>
  | SideIntent
  | DraftIntent
  | ExportIntent
  | MediaIntent;

export type EditorSheet =
  | ShareScreen
  | SideScreen
  | CropScreen
  | PicturesScreen
  | TopicsScreen
  | RecordScreen
  | { readonly kind: 'form'; readonly form: FormModel };

/** What the editor adds to the list of decks. */
export interface FileTools {
  readonly openFile: FilePicker<'addFiles'>;
  readonly fromPhotos: FilePicker<'addFiles'>;
  readonly newDeck: Button<EditorIntent>;
  readonly topics: Button<EditorIntent>;
  readonly note: string;
  /** The ids of the decks that are ticked. */
  readonly selected: readonly string[];
  readonly selectionHint: string;
  readonly selection: SelectionBar | null;
  readonly backUp: Button<EditorIntent> | null;
}

/** The decks page, as its editor sees it. */
export interface EditorPage extends Omit<EditorContext, 'device'> {
  play(id: string): void;
  openSheet(sheet: Sheet<EditorSheet>): void;
  /** Does nothing if the user has closed that sheet already. */
  closeSheet(sheet: Sheet<EditorSheet>): void;
}

/** Gives the `createEditor` that `createDecksPage` takes. */
export async function loadDeckEditor(
  app: App,
  device: EditorDevice,
): Promise<(page: EditorPage) => DeckEditor> {
  await app.loadTexts('deckEditor', 'memory');
  return (page) => new DeckEditor({ ...page, device });
}

/** The part of the decks page that needs files: it imports, edits and exports decks. */
export class DeckEditor {
  /** The deck that the route names. It is shown unless it has been deleted. */
  private asked: OpenDeck | undefined;
  private wasDeleted = false;
  /** A deck that is opened again still has its steps to undo, and its photos on their way. */
  private readonly opened = new Map<string, OpenDeck>();
  /** Holds the id of the latest new deck, so that a reload finds it before it is kept. */
  private readonly newest: SaveSlot<string>;
  private shareSheet: ShareSheet | undefined;
  private sideSheet: SideSheet | undefined;
  private recordSheet: RecordSheet | undefined;
  /** The deck that is to get pictures as soon as its address has been entered. */
  private awaitsPictures: string | undefined;
  private isFindingPictures = false;
  private readonly selection: Selection;

  constructor(private readonly context: EditorContext & EditorPage) {
    const read = (id: unknown): string | undefined => (typeof id === 'string' ? id : undefined);
    this.newest = context.app.slot({ key: 'pairfive.decks.new', version: 1, read });
    this.selection = new Selection(context);
  }

  /** Gives `null` while no deck is open. */
  content(): DraftContent | null {
    return this.open && draftContent(this.open, this.context);
  }

  /** Gives `null` while no deck is open. */
  controls(): Control[] | null {
    const { open, context } = this;
    return open && (['a', 'b'] as const).map((side) => voiceControl(open.draft, side, context));
  }

  fileTools(): FileTools {
    const { app, keptDecks } = this.context;
    const texts = app.texts.deckEditor;
    const backUp = button(texts.backUp, { type: 'backUp' }, { look: 'link' });
    return {
      openFile: filePicker(texts.openFile, 'addFiles', 'any'),
      fromPhotos: filePicker(texts.fromPhotos, 'addFiles', 'photos'),
      newDeck: button(texts.fromNothing, { type: 'newDeck' }, { icon: 'add' }),
      topics: button(texts.topics, { type: 'openTopics' }, { icon: 'heart' }),
      note: texts.fileKinds,
      selected: this.selection.ids,
      selectionHint: keptDecks.all.length > 1 ? texts.selectionHint : '',
      selection: this.selection.bar(),
      backUp: keptDecks.all.length > 0 ? backUp : null,
    };
  }

  act(intent: EditorIntent): void {
    const { context, open, shareSheet } = this;
    switch (intent.type) {
      case 'newDeck':
        this.editNew();
        break;
      case 'backUp':
        void backUpDecks(context);
        break;
      case 'openTopics':
        this.openTopics().catch(this.reportLoadFailure);
        break;
      case 'addPictures':
        this.addPictures().catch(this.reportLoadFailure);
        break;
      case 'recordWords':
        if (!open) break;
        this.recordSheet = new RecordSheet(context, open.draft);
        context.openSheet(this.recordSheet);
        break;
      case 'select':
        this.selection.toggle(intent.ids);
        break;
      case 'clearSelection':
        this.selection.clear();
        break;
      case 'moveSelection':
        context.openSheet(
          formSheet(
            context.app,
            context.app.texts.deckEditor.moveToFolder,
            this.selection.folderForm(),
          ),
        );
        break;
      case 'addFiles':
        void this.addFiles(intent.files);
        break;
      case 'exportDeck':
        void shareSheet?.export(intent.format).then(() => context.closeSheet(shareSheet));
        break;
      case 'openSide':
        if (!open) break;
        this.sideSheet = new SideSheet(context, open.draft, intent);
        context.openSheet(this.sideSheet);
        break;
      case 'changeMedia':
      case 'choosePhoto':
      case 'chooseSound':
      case 'choosePicture':
        this.sideSheet?.act(intent);
        break;
      default:
        open?.act(intent);
    }
  }

  /** Opens the deck that the route names. */
  enter(id: string | undefined): void {
    const { keptDecks, report } = this.context;
    const isKnown = (id: string): unknown =>
      this.opened.has(id) ||
      keptDecks.find(id) ||
      keptDecks.findInBin(id) ||
      id === this.newest.load();
    this.asked = id !== undefined && isKnown(id) ? this.openDeck(id) : undefined;
    this.wasDeleted = false;
    if (id !== undefined && !this.asked) report(notice('deckEditor', 'noSuchDeck'));
    this.asked?.draft.endTyping();
    this.follow();
    if (id !== undefined && id === this.awaitsPictures) this.act({ type: 'addPictures' });
    this.awaitsPictures = undefined;
  }

  onSheetClosed(): void {
    this.recordSheet?.close();
    this.recordSheet = undefined;
  }

  /** Closes what a change from elsewhere has left with nothing to show. */
  follow(): void {
    const { context, sideSheet, shareSheet } = this;
    const isDeleted = this.asked?.isDeleted ?? false;
    if (isDeleted !== this.wasDeleted)
      context.report(isDeleted ? notice('deckEditor', 'deckDeleted') : null);
    this.wasDeleted = isDeleted;
    if (shareSheet && isDeleted) context.closeSheet(shareSheet);
    if (sideSheet && (isDeleted || !sideSheet.findSide())) context.closeSheet(sideSheet);
  }

  edit(id: string): void {
    this.asked = this.openDeck(id);
    this.context.app.host.navigate({ page: 'decks', edit: id }, 'push');
    this.context.redraw();
  }

  editPictures(id: string): void {
    this.awaitsPictures = id;
    this.edit(id);
  }

  share(id: string, deck: Deck): void {
    this.shareSheet = new ShareSheet(this.context, id, deck);
    this.context.openSheet(this.shareSheet);
  }

  storeFiles(read: DeckWithFiles): Promise<Deck> {
    return storeFiles(read, this.context);
  }

  private get open(): OpenDeck | null {
    return this.asked && !this.asked.isDeleted ? this.asked : null;
  }

  private openDeck(id: string): OpenDeck {
    const open = this.opened.get(id) ?? new OpenDeck(id, this.context);
    this.opened.set(id, open);
    return open;
  }

  private readonly reportLoadFailure = (): void =>
    this.context.report(notice('shell', 'loadFailed'));

  private async addPictures(): Promise<void> {
    const { context, open } = this;
    if (!open || this.isFindingPictures) return;
    this.isFindingPictures = true;
    try {
      const illustrator = await Illustrator.for(open.draft.deck, context.device.loadPictureIndex);
      if (open === this.open)
        context.openSheet(new PicturesSheet(context, open.draft, illustrator));
      context.redraw();
    } finally {
      this.isFindingPictures = false;
    }
  }

  private async openTopics(): Promise<void> {
    const { context } = this;
    const { TopicsSheet } = await import('./topics-sheet.ts');
    context.openSheet(
      new TopicsSheet(context, (deck) => context.play(context.keptDecks.add(deck).id)),
    );
    context.redraw();
  }

  private editNew(): void {
    const id = this.context.app.host.newId();
    this.newest.save(id);
    this.edit(id);
  }

  /** Photos go into the open deck, or into a new one. Any other file is read as a deck. */
  private async addFiles(files: readonly PickedFile[]): Promise<void> {
    const { context } = this;
    context.report(null);
    if (files.length === 0) return;
    const list = this.open ? undefined : files.find((file) => !isPhoto(file));
    if (list) return previewFile(list, files.length > 1, context);
    if (!this.open) this.editNew();
    await this.open?.addPhotos(files);
  }
}
