import type { Theme } from '../../../client/look/index.ts';
import type { AnyIntent, Button, IconName } from '../../../client/shell/index.ts';
import { around, middleOf } from '../canvas/box.ts';
import { faded, filled } from '../canvas/effects.ts';
import { addTarget, type Frame } from '../canvas/frame.ts';
import { centred, column, drawing, padded, row, withHeight } from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { fillBox, strokeIcon } from '../canvas/shapes.ts';
import { label, text } from '../canvas/text.ts';

export type AnyButton = Button<AnyIntent>;

/** The least size of anything that a finger has to hit. */
export const TAP = 44;
export const CORNER = 12;

const DISABLED_OPACITY = 0.35;

export function icon(name: IconName, colour: keyof Theme = 'ink', side = 22): Part {
  const draw: Part['draw'] = ({ pen, theme }, box) =>
    strokeIcon(pen, name, around(middleOf(box), side), theme[colour]);
  return { ...drawing(side, draw), width: side };
}

/** It darkens under a finger. */
export function tappable(
  id: string,
  face: Part,
  tap: (frame: Frame) => void,
  corner = CORNER,
): Part {
  return {
    ...face,
    draw(frame, box) {
      // A button within the face is added later, and so is on top.
      addTarget(frame, id, box, () => tap(frame));
      face.draw(frame, box);
      if (frame.pressed === id) fillBox(frame.pen, box, corner, 'rgba(128, 112, 96, 0.2)');
    },
  };
}

/** Makes any face into a screen's button. */
export function pressable(
  { label: words, intent, enabled }: AnyButton,
  face: Part,
  corner = CORNER,
): Part {
  if (!enabled) return faded(face, DISABLED_OPACITY);
  return tappable(JSON.stringify([words, intent]), face, ({ send }) => send(intent), corner);
}

export function button(model: AnyButton, padding = 16): Part {
  const { look } = model;
  const colour = look === 'primary' ? 'onAccent' : look === 'link' ? 'accent' : 'ink';
  const words = label(model.label, {
    size: look === 'link' ? 14 : 16,
    bold: look !== 'link',
    colour,
  });
  const face = withHeight(TAP, padded(words, look === 'link' ? 8 : padding, 0));
  const back = look === 'primary' ? 'accent' : 'sunken';
  return centred(pressable(model, look === 'link' ? face : filled(face, back, CORNER)));
}

export function iconButton(model: AnyButton): Part {
  return pressable(model, { ...withHeight(TAP, icon(model.icon ?? 'next')), width: TAP });
}

/** Its icon stands beside its words. */
export function barButton(model: AnyButton): Part {
  const face = row(
    [model.icon && icon(model.icon, 'ink', 20), label(model.label, { size: 13 })],
    4,
  );
  return pressable(model, withHeight(TAP, padded(face, 7, 0)));
}

/** Its icon stands over its words. */
export function toolButton(model: AnyButton, colour?: keyof Theme): Part {
  const words = text(model.label, { size: 12, lines: 1 });
  const face = column([model.icon && icon(model.icon, colour), words], 3);
  return pressable(model, withHeight(56, centred(face)));
}
