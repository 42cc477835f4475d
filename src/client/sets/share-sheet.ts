import { isLocalAddress } from '../../core/address.ts';
import { formatSetLink } from '../../formats/problems/own-set.ts';
import type { ProblemSet } from '../../formats/problems/problem.ts';
import type { App } from '../shell/app.ts';
import { button } from '../shell/button.ts';
import { qrOf, type ShareModel } from '../shell/share.ts';
import type { LinkModel, Sheet } from '../shell/sheet.ts';
import { PER_PAGE } from './worksheet.ts';

export type ExportIntent =
  { readonly type: 'saveFile' } | { readonly type: 'print'; readonly perPage: number };

export type SetShare = ShareModel<ExportIntent>;

/** Passes a set's proven puzzles on as a link, as a file, or on paper. */
export function shareSheet(
  { host, texts: { sets: texts, shell, oneFile } }: App,
  set: ProblemSet,
  linkModel: (link: string) => LinkModel,
): Sheet<SetShare> {
  const link = host.linkTo?.({ page: 'puzzles', query: { set: formatSetLink(set) } });
  const qr = link ? qrOf(link, shell) : null;
  const exports = [
    ...PER_PAGE.map((perPage) => ({
      ...button(texts.print(perPage), { type: 'print', perPage }),
      note: texts.printNote,
    })),
    { ...button(texts.file, { type: 'saveFile' }), note: texts.fileNote },
  ];
  return {
    title: texts.share,
    content: () => ({
      kind: 'share',
      qr,
      noQr: qr ? '' : link ? texts.noQr : oneFile.noLink,
      link: link ? linkModel(link) : null,
      linkWarning: link && isLocalAddress(link) ? texts.localLink : '',
      exports,
    }),
  };
}
