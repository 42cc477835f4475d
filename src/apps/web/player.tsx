// The whole of an exported page: Memory and practice, with one deck inside it.
import './theme.css';
import './ui/ui.css';
import './player.css';
import './fallbacks/page.ts';
import { createMemoryPage } from '../../client/memory/index.ts';
import { playDeck } from '../../client/memory/own-deck/index.ts';
import { SITTINGS_KEY } from '../../client/practice/index.ts';
import { App, type Host, type Route } from '../../client/shell/index.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import { withFilesRenamed } from '../../decks/sides.ts';
import { PRACTICE_MODES } from '../../formats/decks/deck.ts';
import type { EmbeddedDeck } from '../../formats/decks/page.ts';
import { routeOf } from './address.ts';
import { openOwnDecks } from './decks/own-decks.ts';
import { drawer } from './draw.ts';
import { browserHost } from './host.ts';
import { type LoadArt, loadBuiltInArt } from './memory/art.tsx';
import { MemoryView } from './memory/view.tsx';
import { openView as openPractice } from './practice/page.tsx';
import { Platform } from './scorm.ts';
import { ignoreStrayTaps } from './ui/taps.ts';
import { type View, viewOf } from './view.tsx';

const DECK_ID = 'embedded';

/** A platform's score is for the whole deck, or for this many of its words. */
const MOST_SCORED_WORDS = 100;

const embedded: EmbeddedDeck = JSON.parse(document.getElementById('deck')?.textContent ?? '');
// Equal files must have equal names, to count as the same face.
const names = new Map(embedded.urls.map(([name, url]) => [name, fingerprint(url)]));
const urls = new Map(embedded.urls.map(([name, url]) => [names.get(name), url]));
const deck = withFilesRenamed(embedded.deck, (name) => names.get(name) ?? name);
const platform = embedded.isScorm ? Platform.connect() : null;

/** Names the files that these two pages need, so that no others are bundled. */
const importTexts: Host['importTexts'] = (language, file) => {
  if (file === 'shell') return import(`../../locales/${language}/shell.ts`);
  if (file === 'memory') return import(`../../locales/${language}/memory.ts`);
  if (file === 'decks') return import(`../../locales/${language}/decks.ts`);
  if (file === 'practice') return import(`../../locales/${language}/practice.ts`);
  if (file === 'progress') return import(`../../locales/${language}/progress.ts`);
  return import(`../../locales/${language}/memory-options.ts`);
};

// A school's platform may allow no storage, and local files may all share one.
const stored = new Map([[SITTINGS_KEY, platform?.suspended ?? '']]);
const app = new App(
  {
    ...browserHost,
    storage: {
      read: (key) => stored.get(key) || null,
      write(key, text) {
        stored.set(key, text);
        if (key === SITTINGS_KEY) platform?.suspend(text);
      },
      remove: (key) => stored.delete(key),
    },
    openStore: () => Promise.reject(new Error('An exported page keeps nothing.')),
    navigate: () => undefined,
    importTexts,
  },
  { title: deck.title || undefined },
);

async function openFirstPage(): Promise<[View, Route]> {
  const own = await openOwnDecks(app, { urlOf: async (name) => urls.get(name) });
  own.keptDecks.put(DECK_ID, deck);
  if (deck.opens || embedded.isScorm) {
    // A pupil must not earn the score by an easier task than the teacher has set.
    const modes = embedded.isScorm && deck.opens ? [deck.opens] : PRACTICE_MODES;
    const scored = {
      wholeUpTo: MOST_SCORED_WORDS,
      onFinish: (score: number) => platform?.report(score),
    };
    const view = await openPractice(app, { modes, ...(embedded.isScorm && scored) });
    return [view, { page: 'practice', query: { deck: DECK_ID, mode: deck.opens } }];
  }
  const loadArt: LoadArt = ({ pictures, files }) =>
    files ? own.loadArt(files) : loadBuiltInArt(pictures);
  const page = await createMemoryPage(app, own.memory);
  const view = viewOf(page, (props) => <MemoryView {...props} loadArt={loadArt} />);
  return [view, await playDeck(app, own.memory, own.dealer, DECK_ID)];
}

ignoreStrayTaps();
void openFirstPage().then(([view, first]) => {
  const { page } = view;
  const go = (route: Route): void => {
    page.leave();
    page.enter(route);
    page.setVisible(true);
  };
  page.subscribe(drawer(app, () => ({ ...view, draw: () => ({ ...view.draw(), tabTitle: '' }) })));
  go(first);
  document.addEventListener('visibilitychange', () => page.setVisible(!document.hidden));
  // A platform's frame may have an address that cannot be followed, so links are followed here.
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    go(routeOf(link.hash));
  });
});
