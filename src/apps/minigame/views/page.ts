// What is around a page's body: the bars, the notices and the sheet.
import type {
  AnyIntent,
  NoticeModel,
  PageScreen,
  SheetContent,
} from '../../../client/shell/index.ts';
import { filled } from '../canvas/effects.ts';
import { centred, column, drawing, growing, padded, row } from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { text } from '../canvas/text.ts';
import { barButton, CORNER, iconButton } from './button.ts';
import { sheetView } from './sheet.ts';

export type GameScreen = PageScreen<AnyIntent, SheetContent<AnyIntent>>;

/** On a tablet, words and buttons keep to this width. */
export const WIDEST = 480;

export function gameView(screen: GameScreen, body: Part): Part {
  return pageView(screen, body, screen.sheet && sheetView(screen.sheet));
}

export function pageView(screen: PageScreen<AnyIntent>, body: Part, over: Part | null): Part {
  const { title, subtitle, back, buttons, sound, notices } = screen;
  const heading = column([
    text(title, { size: 16, bold: true, left: true, lines: 1 }),
    text(subtitle, { size: 12, colour: 'muted', left: true, lines: 1 }),
  ]);
  const bar = row([...buttons.map(barButton), drawing(0), sound && iconButton(sound)]);
  const page = underCapsule(
    row([iconButton(back), centred(heading)]),
    column([padded(bar, 5, 0), ...notices.map(noticeView), growing(body)]),
  );
  return drawing(0, (frame, box) => {
    page.draw(frame, box);
    if (over) over.draw(frame, box);
    else if (frame.openList) frame.setOpenList(null);
  });
}

/** Puts a bar beside WeChat's menu capsule, and the rest in the safe area below. */
export function underCapsule(bar: Part, rest: Part): Part {
  return drawing(0, (frame) => {
    const { safe, besideCapsule } = frame.window;
    bar.draw(frame, { ...besideCapsule, width: besideCapsule.width - 4 });
    column([drawing(besideCapsule.height), growing(rest)]).draw(frame, safe);
  });
}

export function noticeView({ text: words, dismiss }: NoticeModel): Part {
  const content = row([padded(text(words, { size: 13, left: true }), 12, 6), iconButton(dismiss)]);
  return padded(centred(filled(content, 'warning', CORNER), WIDEST), 8, 3);
}
