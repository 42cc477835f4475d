import WORDS from 'virtual:words';
import { createLibraryPage } from '../../../../client/library/index.ts';
import { definePage } from '../../define-page.ts';
import { app, lendWords } from '../../host.ts';

lendWords(WORDS);

definePage({
  folder: 'library',
  open: () => createLibraryPage(app),
  data: (screen) => screen,
});
