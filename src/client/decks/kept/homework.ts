import * as v from 'valibot';
import { validated } from '../../../core/validated.ts';
import type { App } from '../../shell/app.ts';
import { link } from '../../shell/button.ts';
import type { Button } from '../../shell/page.ts';

/** In an address, this stands for the key that the device has kept, so that no projector shows it. */
export const KEPT_KEY = 'mine';

/** The part of a kept room that a list of homework needs. */
const HomeworkSchema = v.object({
  id: v.string(),
  game: v.literal('homework'),
  subtitle: v.optional(v.string()),
  score: v.optional(v.string()),
  key: v.optional(v.string()),
  hasExpired: v.optional(v.boolean()),
});

/** Leads to each homework that has been set or opened on this device, and is still there. */
export function homeworkLinks({ collection, texts }: App): Button[] {
  return collection.list('room').flatMap(({ name, data }) => {
    const { id, subtitle, score, key, hasExpired } = validated(HomeworkSchema, data) ?? {};
    const label = [name || subtitle || texts.decks.homework, score].filter(Boolean).join(' · ');
    return id && !hasExpired
      ? link(label, { page: 'room', room: id, key: key ? KEPT_KEY : '' })
      : [];
  });
}
