// biome-ignore-all lint/a11y/useSemanticElements: a table's cells could not be buttons.
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, cells take the focus and rows do not.
import type { ComponentChild, CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusNewBoard } from './focus.ts';
import { isByFinger } from './taps.ts';
import { useDrawn } from './use-drawn.ts';

interface Place {
  readonly row: number;
  readonly column: number;
}

/** What a cell must put on its element to be part of the grid. */
export interface CellProps {
  readonly role: 'gridcell';
  readonly tabIndex: 0 | -1;
}

interface GridProps<Item> {
  label: string;
  class: string;
  style?: CSSProperties;
  rows: readonly (readonly Item[])[];
  /** Where the keyboard starts. */
  start?: Place;
  onTap(item: Item, by: 'touch' | 'pointer'): void;
  /** Called again only for rows whose items have changed. */
  children(item: Item, cell: CellProps): ComponentChild;
}

const FAR = 1000;

/** Steps down and to the right. */
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

/** One tab stop, with arrow keys inside it and rows and columns for a screen reader. */
export function Grid<Item>(props: GridProps<Item>): VNode {
  const { label, rows, start, onTap, children, ...look } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(start ?? { row: 0, column: 0 });
  const within = (place: Place): Place => {
    const row = clamp(place.row, rows.length);
    return { row, column: clamp(place.column, rows[row]?.length ?? 1) };
  };
  const stop = within(focused);
  useLayoutEffect(focusNewBoard, []);

  const onClick = (event: MouseEvent): void => {
    const place = placeOf(event.target);
    const item = place && rows[place.row]?.[place.column];
    if (item) onTap(item, isByFinger(event) ? 'touch' : 'pointer');
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step || !grid.current || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [down, right] = step;
    const from = placeOf(event.target) ?? stop;
    const { row, column } = within({ row: from.row + down, column: from.column + right });
    const cells = [...(grid.current.children[row]?.children ?? [])] as HTMLElement[];
    // A row may have gaps, so the cell above or below is found by where it is drawn.
    const away = (cell: HTMLElement): number =>
      Math.abs(cell.offsetLeft - (event.target as HTMLElement).offsetLeft);
    (down ? cells.sort((a, b) => away(a) - away(b))[0] : cells[column])?.focus();
  };

  return (
    <div
      {...look}
      ref={grid}
      role="grid"
      aria-label={label}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onFocusIn={({ target }) => setFocused(placeOf(target) ?? stop)}
    >
      {rows.map((items, row) => (
        <Row key={row} items={items} stop={row === stop.row ? stop.column : null}>
          {children}
        </Row>
      ))}
    </div>
  );
}

interface RowProps<Item> extends Pick<GridProps<Item>, 'children'> {
  items: readonly Item[];
  /** The column that takes the tab stop. */
  stop: number | null;
}

function Row<Item>({ items, stop, children }: RowProps<Item>): VNode {
  return useDrawn([items, stop], () => (
    <div role="row">
      {items.map((item, column) =>
        children(item, { role: 'gridcell', tabIndex: column === stop ? 0 : -1 }),
      )}
    </div>
  ));
}

function clamp(index: number, length: number): number {
  return Math.max(0, Math.min(index, length - 1));
}

function placeOf(target: EventTarget | null): Place | undefined {
  const cell = target instanceof Element ? target.closest('[role=gridcell]') : null;
  if (!cell?.parentElement) return undefined;
  return { row: indexOf(cell.parentElement), column: indexOf(cell) };
}

function indexOf(element: Element): number {
  return [...(element.parentElement?.children ?? [])].indexOf(element);
}
