import type { HomeScreen } from '../../../client/home/index.ts';
import { middleOf } from '../canvas/box.ts';
import { clipped } from '../canvas/effects.ts';
import { drawPicture } from '../canvas/frame.ts';
import {
  centred,
  column,
  drawing,
  evenRow,
  growing,
  padded,
  row,
  withHeight,
} from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { scrolling } from '../canvas/scrolling.ts';
import { text } from '../canvas/text.ts';
import { barButton, iconButton, pressable, toolButton } from './button.ts';
import { RAISED_CORNER, raised } from './dialog.ts';
import { noticeView, underCapsule, WIDEST } from './page.ts';

type Section = HomeScreen['sections'][number];

const TILE_SIDE = 112;

export function homeView(screen: HomeScreen): Part {
  const { title, subtitle, sections, links, theme, sound, notices, credits } = screen;
  const smallPrint = [...PUBLISHER.smallPrint, credits].map((line) =>
    text(line, { size: 10, colour: 'muted' }),
  );
  const heading = column([
    text(title, { size: 30, bold: true }),
    text(subtitle, { size: 14, colour: 'muted' }),
  ]);
  const body = column([heading, ...sections.map(sectionView), column(smallPrint)], 14);
  return underCapsule(
    row([iconButton(theme), sound && iconButton(sound), ...links.map(barButton), drawing(0)]),
    column([
      ...notices.map(noticeView),
      growing(scrolling('home', padded(centred(body, WIDEST), 16, 8))),
    ]),
  );
}

export function homePicture({ title, sections }: HomeScreen): Part {
  const tiles = sections.map((section) => clipped(withHeight(350, tile(section)), 40));
  return centred(column([text(title, { size: 96, bold: true }), evenRow(tiles, 24)], 24));
}

function sectionView(section: Section): Part {
  const { game, blurb, suggestion, links } = section;
  const name = text(game.label, { size: 24, bold: true, left: true });
  const note = text(suggestion?.summary ?? blurb, {
    size: 13,
    colour: 'muted',
    left: true,
    lines: 2,
  });
  const offer =
    suggestion && text(suggestion.label, { size: 15, bold: true, colour: 'accent', left: true });
  const words = suggestion
    ? column([
        withHeight(50, padded(name, 14, 0)),
        growing(pressable(suggestion, padded(column([offer, note]), 14, 0), 0)),
      ])
    : padded(centred(column([name, note], 4)), 14, 0);
  const rule = drawing(1, ({ pen, theme }, { x, y, width, height }) => {
    pen.fillStyle = theme.rule;
    pen.fillRect(x, y, width, height);
  });
  const card = column([
    pressable(game, row([tile(section), words]), 0),
    rule,
    evenRow(links.map((link) => toolButton(link, 'accent'))),
  ]);
  return raised(clipped(card, RAISED_CORNER));
}

function tile({ game }: Section): Part {
  const art = drawing(TILE_SIDE, (frame, box) =>
    drawPicture(frame, game.intent.route.page, middleOf(box), Math.max(box.width, box.height)),
  );
  return { ...art, width: TILE_SIDE };
}
