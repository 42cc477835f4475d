import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesIn } from '../files.ts';
import { type Preview, servePhone } from '../wechat/phone-server.ts';

const PHONE = fileURLToPath(new URL('phone', import.meta.url));

/** Serves a stand-in for WeChat that runs the Mini Game in `folder`, unchanged. */
export function startGamePreview(folder: string, port = 0): Promise<Preview> {
  const files = filesIn(folder, /\.js(on)?$/).map((path) => [
    path,
    readFileSync(join(folder, path), 'utf8'),
  ]);
  return servePhone({ standIn: PHONE, project: folder, program: Object.fromEntries(files) }, port);
}
