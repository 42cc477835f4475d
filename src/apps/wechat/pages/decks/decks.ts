import WORDS from 'virtual:words';
import { createDecksPage } from '../../../../client/decks/index.ts';
import { definePage } from '../../define-page.ts';
import { app, lendWords } from '../../host.ts';
import { memoryDevice, openOwnDecks } from '../../own-decks.ts';

lendWords(WORDS);

definePage({
  folder: 'decks',
  open: async () => createDecksPage(app, { keptDecks: await openOwnDecks(), memory: memoryDevice }),
  // Sending the pasted text back would move the caret. To clear the field, a new one takes its place.
  data: ({ notices, list }) => ({
    notices,
    ...(list && { ...list, paste: { ...list.paste, typed: '' } }),
  }),
});
