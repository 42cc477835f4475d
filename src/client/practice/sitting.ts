import * as v from 'valibot';
import { validated } from '../../core/validated.ts';
import { PRACTICE_MODES } from '../../formats/decks/deck.ts';
import { Quiz, type Reply } from '../../practice/quiz.ts';
import type { Word } from '../../practice/words.ts';
import type { Learner } from '../learners/learner.ts';
import type { App } from '../shell/app.ts';
import type { SaveSlot } from '../shell/save-slot.ts';
import { noteMark } from './note-mark.ts';

export const SITTINGS_KEY = 'pairfive.practice.open';

const SavedSchema = v.object({
  /** It is empty for the words that are due. */
  deck: v.string(),
  mode: v.picklist(PRACTICE_MODES),
  seed: v.number(),
  ids: v.array(v.string()),
  replies: v.array(v.tuple([v.number(), v.string()])),
});

export type SavedSitting = v.InferOutput<typeof SavedSchema>;

/** Each learner's latest practice, by the learner's id. */
export type SittingsSlot = SaveSlot<Partial<Record<string, SavedSitting>>>;

export function sittingsSlot(app: App): SittingsSlot {
  const read = (data: unknown) => validated(v.record(v.string(), SavedSchema), data);
  return app.slot({ key: SITTINGS_KEY, version: 1, read });
}

/** One learner's go through some words. Every reply is saved, so a reload goes on with it. */
export class Sitting {
  quiz: Quiz;

  /** If a word has been edited since, the replies count as far as they still fit. */
  constructor(
    private readonly app: App,
    private readonly slot: SittingsSlot,
    readonly learner: Learner,
    public saved: SavedSitting,
    readonly words: readonly Word[],
    readonly spare: readonly Word[],
  ) {
    this.quiz = Quiz.start({ ...saved, words, spare });
    for (const [place, given] of saved.replies) {
      const next = this.quiz.reply({ place, given });
      if (!next.ok) break;
      this.quiz = next.value;
    }
    this.save(saved.replies.slice(0, this.quiz.step));
  }

  reply(reply: Reply): void {
    const next = this.quiz.reply(reply);
    if (!next.ok) return;
    for (const mark of next.value.firsts.slice(this.quiz.firsts.length))
      noteMark(this.learner, mark, this.app.host.date());
    this.quiz = next.value;
    this.save([...this.saved.replies, [reply.place, reply.given]]);
  }

  /** A finished practice is kept only for a reload of its result. */
  leave(): void {
    if (!this.quiz.isOver) return;
    const { [this.learner.id]: latest, ...others } = this.slot.load() ?? {};
    if (latest?.seed === this.saved.seed) this.slot.save(others);
  }

  private save(replies: SavedSitting['replies']): void {
    this.saved = { ...this.saved, replies };
    this.slot.save({ ...this.slot.load(), [this.learner.id]: this.saved });
  }
}
