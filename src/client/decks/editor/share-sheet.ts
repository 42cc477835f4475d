import { isLocalAddress } from '../../../core/address.ts';
import { completed } from '../../../decks/sides.ts';
import { type Deck, fileNamesOf } from '../../../formats/decks/deck.ts';
import { formatDeckLink } from '../../../formats/decks/link.ts';
import { button } from '../../shell/button.ts';
import { qrOf, type ShareModel } from '../../shell/share.ts';
import type { Sheet } from '../../shell/sheet.ts';
import type { EditorContext } from './context.ts';
import { EXPORT_FORMATS, type ExportFormat, exportDeck } from './exports.ts';

export interface ExportIntent {
  readonly type: 'exportDeck';
  readonly format: ExportFormat;
}

export type ShareScreen = ShareModel<ExportIntent>;

/** Passes a deck on as a link, as a file, or on paper. */
export class ShareSheet implements Sheet<ShareScreen> {
  readonly title: string;
  private readonly deck: Deck;
  /** A link holds only text, so a deck with pictures or sounds has none. */
  private readonly link: string | null;

  constructor(
    private readonly context: EditorContext,
    draft: Deck,
  ) {
    const { host, texts } = context.app;
    const deck = completed(draft);
    const hasFiles = fileNamesOf(deck).length > 0;
    this.title = texts.decks.share;
    this.deck = deck;
    this.link = hasFiles ? null : host.linkTo({ page: 'decks', play: formatDeckLink(deck) });
  }

  content(): ShareScreen {
    const { link, context } = this;
    const { shell, deckEditor: texts } = context.app.texts;
    const qr = link ? qrOf(link, shell) : null;
    return {
      kind: 'share',
      qr,
      noQr: qr ? '' : texts[link ? 'noQr' : 'noLink'],
      link: link ? context.linkModel(link) : null,
      linkWarning: link && isLocalAddress(link) ? texts.localLink : '',
      exports: EXPORT_FORMATS.map((format) => ({
        ...button(texts.exports[format].name, { type: 'exportDeck', format }),
        note: texts.exports[format].note,
      })),
    };
  }

  export(format: ExportFormat): Promise<void> {
    return exportDeck(format, this.deck, this.context);
  }
}
