import type {
  AnyIntent,
  Field,
  FormModel,
  HelpTopic,
  SheetContent,
  SheetModel,
} from '../../../client/shell/index.ts';
import { cached } from '../../../core/cached.ts';
import { chunk } from '../../../core/list.ts';
import { middleOf } from '../canvas/box.ts';
import { drawPicture } from '../canvas/frame.ts';
import { column, drawing, evenRow, flow, padded, row } from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { scrolling } from '../canvas/scrolling.ts';
import { text } from '../canvas/text.ts';
import { button, iconButton } from './button.ts';
import { modal } from './dialog.ts';
import { fieldView, listView } from './fields.ts';

const WIDEST = 440;
const DIAGRAM_SIDE = 88;

/** A link's sheet never opens, because sharing goes to WeChat's own menu. */
export function sheetView(model: SheetModel<SheetContent<AnyIntent>>): Part {
  const { content } = model;
  const form = content.kind === 'form' ? content.form : undefined;
  const body = content.kind === 'help' ? content.topics.map(topicView) : form && rowsOf(form);
  const sheet = sheetOf(model, body ?? [], form ? footOf(form) : drawing(0));
  const lists = new Map<Field, Part>();
  return drawing(0, (frame, box) => {
    sheet.draw(frame, box);
    const field = form?.rows.flat().find(({ intent }) => intent.field === frame.openList);
    if (field?.kind === 'list') cached(lists, field, () => listView(field)).draw(frame, box);
  });
}

/** The body scrolls between the title and the foot. */
export function sheetOf({ title, close }: SheetModel<unknown>, body: Part[], foot: Part): Part {
  const heading = padded(text(title, { size: 18, bold: true, left: true }), 12, 0);
  const layout = column([
    padded(row([heading, iconButton(close)]), 4),
    { ...scrolling(`body of ${title}`, padded(column(body, 10), 16, 2)), grows: true },
    padded(foot, 16, 10),
  ]);
  return modal(title, layout, WIDEST, ({ send }) => send(close.intent));
}

/** Two fields fit on a line. */
function rowsOf({ rows }: FormModel<AnyIntent>): Part[] {
  return rows.flatMap((fields) => chunk(fields, 2)).map((two) => evenRow(two.map(fieldView), 12));
}

function footOf({ refusal, submit, links }: FormModel<AnyIntent>): Part {
  const cause = refusal && text(refusal.text, { size: 14, bold: true, colour: 'accent' });
  const others = links.map((link) => button(link));
  return column([cause && padded(cause, 0, 6), button(submit), flow(others, 16)]);
}

function topicView({ heading, text: words, pictures = [] }: HelpTopic): Part {
  const diagrams = pictures.map(({ name, caption }) => {
    const diagram = drawing(DIAGRAM_SIDE, (frame, box) =>
      drawPicture(frame, `help/${name}`, middleOf(box), DIAGRAM_SIDE),
    );
    return column([diagram, text(caption, { size: 12, colour: 'muted' })], 2);
  });
  return column(
    [
      text(heading, { size: 15, bold: true, left: true }),
      text(words, { size: 14, colour: 'muted', left: true }),
      diagrams.length > 0 && row(diagrams),
    ],
    4,
  );
}
