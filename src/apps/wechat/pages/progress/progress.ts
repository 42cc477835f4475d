import WORDS from 'virtual:words';
import { createProgressPage } from '../../../../client/progress/index.ts';
import { definePage } from '../../define-page.ts';
import { app, lendWords } from '../../host.ts';

lendWords(WORDS);

definePage({
  folder: 'progress',
  open: () => createProgressPage(app, false),
  data: (screen) => screen,
});
