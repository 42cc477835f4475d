import type { RoomView } from '../../rooms/registry.ts';

/** Adds the fields that the first release's server does not send. With it, nobody is ever gone. */
export function withLaterFields(view: RoomView): RoomView {
  if (Array.isArray(view.gone) || view.game === 'homework') return view;
  if ('seating' in view) {
    const vacant = view.seating.filter((member) => member >= view.people.length);
    // Counting everyone as having moved hides the button that gives up a seat.
    const seats = { vacant, skipped: [], moved: view.seating, isWaiting: view.hasFreeSeat };
    return { ...view, ...seats, gone: [], declined: null, abandoned: null };
  }
  const missedPairs = view.summary?.missed.map((missed) => ({ ...missed, place: 0 })) ?? [];
  const summary = view.summary && { ...view.summary, missedPairs };
  return { ...view, gone: [], waiting: 0, summary };
}
