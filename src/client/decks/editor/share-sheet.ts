import { isLocalAddress } from '../../../core/address.ts';
import { range, unique } from '../../../core/list.ts';
import { usualPart } from '../../../decks/dealer.ts';
import { completed } from '../../../decks/sides.ts';
import {
  builtInIdOf,
  type Deck,
  fileNamesOf,
  PRACTICE_MODES,
} from '../../../formats/decks/deck.ts';
import { formatDeckLink } from '../../../formats/decks/link.ts';
import { MIN_PAIRS } from '../../../games/memory/layout.ts';
import { button } from '../../shell/button.ts';
import { answer, type Control, choice, fieldsOf } from '../../shell/form.ts';
import type { AnswerIntent } from '../../shell/page.ts';
import { qrOf, type ShareModel } from '../../shell/share.ts';
import type { Field, LinkModel, Sheet } from '../../shell/sheet.ts';
import { askedControls } from '../kept/asked.ts';
import type { EditorContext } from './context.ts';
import { EXPORT_FORMATS, type ExportFormat, exportDeck } from './exports.ts';

/** Options can choose a larger board. */
const MOST_PAIRS_OFFERED = 24;

export interface ExportIntent {
  readonly type: 'exportDeck';
  readonly format: ExportFormat;
}

export interface ShareScreen extends ShareModel<ExportIntent> {
  /** What the link, the page and the package open with. */
  readonly settings: readonly Field[];
  readonly settingsNote: string;
  readonly embed: { readonly code: LinkModel; readonly note: string } | null;
}

/** Passes a deck on as a link, as a file, or on paper. */
export class ShareSheet implements Sheet<ShareScreen> {
  readonly title: string;
  /** Packing a link is slow, so it is done once for each version of the deck. */
  private packed: { readonly of: Deck; readonly link: string | null } | undefined;

  constructor(
    private readonly context: EditorContext,
    private readonly id: string,
    private readonly opened: Deck,
  ) {
    this.title = context.app.texts.decks.share;
  }

  content(): ShareScreen {
    const { link, context, deck } = this;
    const { shell, memory, oneFile, deckEditor: texts } = context.app.texts;
    const noLink = context.app.host.linkTo ? texts.noLink : oneFile.noLink;
    const qr = link ? qrOf(link, shell) : null;
    return {
      kind: 'share',
      settings: fieldsOf(this.controls()),
      settingsNote: deck.opens
        ? ''
        : texts.keepsOptions(memory.presets[deck.game?.preset ?? 'study']),
      qr,
      noQr: qr ? '' : link ? texts.noQr : noLink,
      link: link ? context.linkModel(link) : null,
      linkWarning: [
        link && isLocalAddress(link) && texts.localLink,
        link && fileNamesOf(deck).length > 0 && texts.noSoundsInLink,
      ]
        .filter(Boolean)
        .join(' '),
      exports: EXPORT_FORMATS.map((format) => ({
        ...button(texts.exports[format].name, { type: 'exportDeck', format }),
        note: texts.exports[format].note,
      })),
      embed: link ? { code: this.embedCode(link), note: texts.embedNote } : null,
    };
  }

  answer(intent: AnswerIntent): void {
    answer(this.controls(), intent);
  }

  export(format: ExportFormat): Promise<void> {
    return exportDeck(format, completed(this.deck), this.context);
  }

  private get deck(): Deck {
    return this.context.keptDecks.find(this.id)?.deck ?? this.opened;
  }

  /** A link holds no files. It can do without a word's recording, but not without a photo. */
  private get link(): string | null {
    const { deck } = this;
    const linkTo = (): string | null =>
      this.context.app.host.linkTo?.({ page: 'decks', play: formatDeckLink(completed(deck)) }) ??
      null;
    if (this.packed?.of !== deck)
      this.packed = { of: deck, link: needsFiles(deck) ? null : linkTo() };
    return this.packed.link;
  }

  private embedCode(link: string): LinkModel {
    const { embed, copyEmbed } = this.context.app.texts.deckEditor;
    const quoted = (text: string): string =>
      `"${text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
    const title = quoted(this.deck.title || 'Pairfive');
    const code = `<iframe src=${quoted(link)} title=${title} width="100%" height="600" allow="autoplay; fullscreen" style="border:0"></iframe>`;
    return this.context.linkModel(code, embed, copyEmbed);
  }

  private controls(): Control[] {
    const { deck, id } = this;
    const { app, keptDecks } = this.context;
    const { decks, deckEditor: texts } = app.texts;
    const total = completed(deck).pairs.length;
    const pairs = Math.min(deck.pairsPerGame ?? usualPart(total), total);
    const opens = choice('list', {
      label: texts.opens,
      values: [null, ...PRACTICE_MODES],
      value: deck.opens ?? null,
      nameOf: (mode) => texts.openings[mode ?? 'game'],
      choose: (mode) => keptDecks.change(id, { opens: mode ?? undefined }),
    });
    const size = choice('list', {
      label: texts.pairsPerGame,
      values: unique([...range(Math.min(total, MOST_PAIRS_OFFERED) + 1).slice(MIN_PAIRS), pairs]),
      value: pairs,
      nameOf: String,
      choose: (pairsPerGame) => keptDecks.change(id, { pairsPerGame }),
    });
    const asked = askedControls(deck, decks, (asks) => keptDecks.change(id, { asks }));
    return [opens, ...(deck.opens ? asked : [size])];
  }
}

function needsFiles({ pairs }: Deck): boolean {
  return pairs
    .flatMap(({ a, b }) => [a, b])
    .some(({ text, picture, sound }) => (picture ? !builtInIdOf(picture) : sound && !text));
}
