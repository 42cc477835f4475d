import * as v from 'valibot';
import { ok } from '../../../core/result.ts';
import { PRACTICE_MODES } from '../../../formats/decks/deck.ts';
import { WordSchema } from '../../../practice/words.ts';
import { filesOfFaces } from '../../card-setup.ts';
import { DateSchema } from '../../protocol.ts';
import type { RoomKind, RoomViewOf } from '../../room-kind.ts';
import { Homework, type HomeworkView } from './homework.ts';

export const MAX_WORDS = 60;

const schema = v.object({
  game: v.literal('homework'),
  title: v.pipe(v.string(), v.maxLength(255)),
  mode: v.picklist(PRACTICE_MODES),
  words: v.pipe(v.array(WordSchema), v.minLength(1), v.maxLength(MAX_WORDS)),
  /** The deadline, in milliseconds since 1970. */
  dueAt: DateSchema,
});

export type HomeworkSetup = v.InferOutput<typeof schema>;

/** The words are not public, or a pupil's device would have the answers. */
interface PublicHomework extends Pick<HomeworkSetup, 'game' | 'title' | 'mode'> {
  readonly wordCount: number;
}

export const homework: RoomKind<HomeworkSetup, PublicHomework, HomeworkView> = {
  schema,
  files: ({ words }) => filesOfFaces(words.flatMap(({ prompt, answer }) => [prompt, answer])),
  publicSetup: ({ game, title, mode, words }) => ({ game, title, mode, wordCount: words.length }),
  open: (setup) => ok(Homework.open(setup)),
};

export type HomeworkRoom = RoomViewOf<typeof homework>;
