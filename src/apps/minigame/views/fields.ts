import type { Field } from '../../../client/shell/index.ts';
import { around, clamp, middleOf } from '../canvas/box.ts';
import { backed, faded, filled } from '../canvas/effects.ts';
import type { Frame } from '../canvas/frame.ts';
import { centred, column, drawing, evenRow, padded, row, withHeight } from '../canvas/layout.ts';
import type { Part } from '../canvas/part.ts';
import { scrolling } from '../canvas/scrolling.ts';
import { fillBox, strokeBox, strokeTick } from '../canvas/shapes.ts';
import { text } from '../canvas/text.ts';
import { CORNER, icon, TAP, tappable } from './button.ts';
import { modal } from './dialog.ts';

type Choosing = Extract<Field, { choices: unknown }>;
type Typed = Extract<Field, { typed: string }>;

const TICK_SIDE = 21;
const LIST_WIDEST = 360;

export function fieldView(field: Field): Part {
  if (field.kind === 'check') return check(field, field.on);
  const entry =
    'typed' in field ? stepper(field) : field.kind === 'list' ? select(field) : chips(field);
  return column([text(field.label, { size: 13, colour: 'muted', left: true }), entry], 3);
}

/** The choices of a list that has been opened. */
export function listView(field: Choosing): Part {
  const close = ({ setOpenList }: Frame): void => setOpenList(null);
  const choices = field.choices.map(({ name }, place) => {
    const isChosen = place === field.chosen;
    const words = text(name, { size: 16, bold: isChosen, colour: isChosen ? 'accent' : 'ink' });
    return tappable(`${field.label} ${place}`, withHeight(TAP, words), (frame) => {
      frame.send({ ...field.intent, value: `${place}` });
      close(frame);
    });
  });
  const list = scrolling(`choices of ${field.label}`, column(choices), (field.chosen - 3) * TAP);
  const heading = withHeight(32, text(field.label, { size: 13, colour: 'muted' }));
  return modal(
    `list ${field.label}`,
    padded(column([heading, { ...list, grows: true }]), 8),
    LIST_WIDEST,
    close,
  );
}

function answering({ label, intent }: Field, name: string, value: number | '', face: Part): Part {
  return tappable(`${label} ${name}`, face, ({ send }) => send({ ...intent, value: `${value}` }));
}

function chips(field: Choosing): Part {
  const each = field.choices.map(({ name, note }, place) => {
    const isChosen = place === field.chosen;
    const words = column([
      text(name, {
        size: field.choices.length > 3 ? 13 : 14,
        bold: true,
        colour: isChosen ? 'accent' : 'ink',
      }),
      text(note, { size: 11, colour: 'muted' }),
    ]);
    const face = padded(centred(words), 4, note ? 6 : 12);
    const back = isChosen ? outlined(face, 'accent', 2) : face;
    return answering(field, name, place, filled(back, 'paper', CORNER));
  });
  return evenRow(each, 5);
}

function select(field: Choosing): Part {
  const name = text(field.choices[field.chosen]?.name ?? '', { size: 14, left: true, lines: 2 });
  const face = withHeight(TAP, padded(row([name, icon('next', 'muted', 16)]), 8, 0));
  const open = ({ setOpenList }: Frame): void => setOpenList(field.intent.field);
  return tappable(field.label, outlined(face, 'rule', 1), open);
}

/** There is no keyboard, so a number goes up and down by one. */
function stepper(field: Typed): Part {
  const value = Number(field.typed);
  const { min = value, max = value } = field.bounds ?? {};
  const step = (sign: string, by: number): Part => {
    const face = { ...text(sign, { size: 20, colour: 'accent' }), width: TAP };
    const next = clamp(value + by, min, max);
    return next === value ? faded(face, 0.3) : answering(field, sign, next, face);
  };
  const entry = row([step('−', -1), text(field.typed, { size: 16, bold: true }), step('+', 1)]);
  return outlined(withHeight(TAP, entry), 'rule', 1);
}

function check(field: Field, isOn: boolean): Part {
  const tick = drawing(36, ({ pen, theme }, box) => {
    const square = around(middleOf(box), TICK_SIDE);
    if (!isOn) return strokeBox(pen, square, 5, theme.muted, 1.5);
    fillBox(pen, square, 5, theme.accent);
    strokeTick(pen, square, theme.onAccent);
  });
  const face = row([{ ...tick, width: TICK_SIDE }, text(field.label, { size: 14, left: true })], 8);
  return answering(field, '', '', face);
}

function outlined(part: Part, colour: 'accent' | 'rule', width: number): Part {
  return backed(part, ({ pen, theme }, box) => strokeBox(pen, box, CORNER, theme[colour], width));
}
