import { openPhoneWindow } from '../browser.ts';
import { buildMiniProgram, siteOf } from './build.ts';
import { startPreview } from './server.ts';

// A fixed port keeps the browser's storage, and so the saved games, from one run to the next.
const PORT = 5556;

await buildMiniProgram('dist/wechat');
const { url } = await startPreview('dist/wechat', PORT, siteOf(process.env.PAIRFIVE_SERVER));
console.log(`The mini program's preview is running at ${url}`);
await openPhoneWindow(url);
