import WORDS from 'virtual:words';
import { createPracticePage } from '../../../../client/practice/index.ts';
import { definePage } from '../../define-page.ts';
import { app, lendWords } from '../../host.ts';
import { openOwnDecks } from '../../own-decks.ts';
import { quizData } from '../../quiz-data.ts';

lendWords(WORDS);

/** A mini program has no speech, and its decks have no sounds. */
const voice = { say: () => undefined, canSay: () => false };

definePage({
  folder: 'practice',
  open: async () => createPracticePage(app, { keptDecks: await openOwnDecks(), voice }),
  data: (screen) => ({ ...screen, quiz: screen.quiz && quizData(screen.quiz) }),
});
