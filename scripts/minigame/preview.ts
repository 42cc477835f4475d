import { openPhoneWindow } from '../browser.ts';
import { buildMiniGame } from './build.ts';
import { startGamePreview } from './server.ts';

// A fixed port keeps the browser's storage, and so the saved games, from one run to the next.
const PORT = 5557;

await buildMiniGame('dist/minigame');
const { url } = await startGamePreview('dist/minigame', PORT);
console.log(`The Mini Game's preview is running at ${url}`);
await openPhoneWindow(url);
