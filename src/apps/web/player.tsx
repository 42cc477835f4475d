// The whole of an exported page: Memory, with one deck inside it.
import './theme.css';
import './ui/ui.css';
import './player.css';
import { render } from 'preact';
import { MemoryPresenter } from '../../client/memory/autosave.ts';
import { App } from '../../client/shell/app.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import { Dealer } from '../../decks/dealer.ts';
import { withFilesRenamed } from '../../decks/sides.ts';
import type { EmbeddedDeck } from '../../formats/decks/page.ts';
import { Media } from './decks/media.tsx';
import { browserHost } from './host.ts';
import type { Art } from './memory/art.tsx';
import { Memory } from './memory/view.tsx';

const embedded: EmbeddedDeck = JSON.parse(document.getElementById('deck')?.textContent ?? '');
// Equal files must have equal names, to count as the same face.
const names = new Map(embedded.urls.map(([name, url]) => [name, fingerprint(url)]));
const urls = new Map(embedded.urls.map(([name, url]) => [names.get(name), url]));
const deck = withFilesRenamed(embedded.deck, (name) => names.get(name) ?? name);
const kept = { id: 'embedded', deck, number: 1 };

// A school's platform may allow no storage, and local files may all share one.
const stored = new Map<string, string>();
const app = new App({
  ...browserHost,
  storage: { read: (key) => stored.get(key) ?? null, write: (key, text) => stored.set(key, text) },
});
const presenter = new MemoryPresenter(app);
const media = new Media();
const dealer = new Dealer(
  () => [kept],
  Math.random,
  (face) => media.say(face),
);
const loadOwnArt = async (): Promise<Art> => media.artFrom((name) => urls.get(name));

function draw(): void {
  const root = document.getElementById('app') ?? document.body;
  render(<Memory presenter={presenter} loadOwnArt={loadOwnArt} />, root);
}

document.title = deck.title || document.title;
document.documentElement.lang = app.language === 'zh' ? 'zh-CN' : 'en';
document.addEventListener('visibilitychange', () => presenter.setWatched(!document.hidden));
dealer.play(kept, presenter);
presenter.subscribe(draw);
app.subscribe(draw);
draw();
