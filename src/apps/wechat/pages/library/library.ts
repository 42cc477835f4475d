import { createLibraryPage } from '../../../../client/library/index.ts';
import { definePage } from '../../define-page.ts';
import { app } from '../../host.ts';

definePage({
  folder: 'library',
  open: () => createLibraryPage(app),
  data: (screen) => screen,
});
