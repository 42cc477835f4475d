import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TmplGroup } from 'glass-easel-template-compiler';
import { Hono } from 'hono';
import { filesIn } from '../files.ts';
import { canCompile, compileStyles } from './compilers.ts';
import type { Package } from './phone/package.ts';
import { type Preview, servePhone } from './phone-server.ts';

const PHONE = fileURLToPath(new URL('phone', import.meta.url));

/** Serves a stand-in for WeChat that runs the mini program in `folder`, built for `site`, unchanged. */
export function startPreview(folder: string, port = 0, site = ''): Promise<Preview> {
  // WeChat knows no same-origin rule, so the one request that the program makes is passed on.
  const routes = new Hono().post('/request', async ({ req }) => {
    if (req.query('url') !== `${site}rooms`) return new Response(null, { status: 403 });
    const headers = { 'Content-Type': req.header('Content-Type') ?? '' };
    const answer = await fetch(`${site}rooms`, { method: 'POST', headers, body: await req.text() });
    return new Response(await answer.text(), { status: answer.status });
  });
  return servePhone({ standIn: PHONE, project: folder, program: packageOf(folder) }, port, routes);
}

function packageOf(folder: string): Package {
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const each = (pattern: RegExp, make: (path: string) => string): Record<string, string> =>
    Object.fromEntries(filesIn(folder, pattern).map((path) => [path, make(path)]));
  // Our stylesheets have no rpx, so where wcsc cannot run, renaming the tags does as well.
  const styles = canCompile()
    ? (path: string) => compileStyles(folder, path)
    : (path: string) =>
        read(path)
          .replace(/^( *)page\b/gm, '$1body')
          .replace(/^(view|button|input|scroll-view)\b/gm, 'wx-$1');
  const templates = new TmplGroup();
  for (const path of filesIn(folder, /\.wxml$/)) {
    templates.addTmpl(path.replace(/\.wxml$/, ''), read(path));
  }
  return {
    files: each(/\.js(on)?$/, read),
    styles: each(/\.wxss$/, styles),
    templates: templates.getTmplGenObjectGroups(),
  };
}
