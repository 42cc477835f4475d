import * as v from 'valibot';

const text = v.optional(v.string());
const place = v.pipe(v.number(), v.integer(), v.minValue(0));
const style = v.object({ language: text, back: v.optional(v.pipe(v.string(), v.regex(/^#\w+$/))) });

/** The pairs of a user's deck that one game uses. It is a copy, so the deck may change meanwhile. */
export const DeckPartSchema = v.object({
  id: v.string(),
  title: v.string(),
  styles: v.object({ a: style, b: style }),
  credits: v.array(v.string()),
  /** No two faces look alike. */
  faces: v.array(v.object({ text, picture: text, sound: text, name: text, language: text })),
  /** `a` and `b` are places among the faces. Within a group, any `a` goes with any `b`. */
  pairs: v.array(v.object({ a: place, b: place, group: place, note: text })),
  /** Gives the order of the pairs that have never been played. */
  seed: v.number(),
  /** These two are no longer read. A room of protocol 1 still asks for them. */
  cursor: place,
  waiting: v.array(place),
});

export type DeckPart = Readonly<v.InferOutput<typeof DeckPartSchema>>;
export type OwnFace = DeckPart['faces'][number];
