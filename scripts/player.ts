import { createHash } from 'node:crypto';
import { build, type Plugin } from 'esbuild';
import { transform } from 'lightningcss';
import { DECK_SLOT } from '../src/formats/decks/page.ts';
import { OLDEST, TARGETS } from './compat/oldest.ts';
import { creditsWith } from './credits.ts';
import { look } from './look.ts';
import { PICTURES_PREFIX, picturesModule } from './pictures/svgs.ts';
import { tooOldAsText } from './texts.ts';

const pictures: Plugin = {
  name: 'pictures',
  setup(bundler) {
    const filter = new RegExp(`^${PICTURES_PREFIX}`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'pictures' }));
    bundler.onLoad({ filter, namespace: 'pictures' }, ({ path }) => ({
      contents: picturesModule(path),
    }));
  },
};

/** esbuild leaves `light-dark()` as it is. */
function lowered(css: string): string {
  const { safari, safari_ios, chrome, firefox } = OLDEST;
  const targets = {
    safari: safari << 16,
    ios_saf: safari_ios << 16,
    chrome: chrome << 16,
    firefox: firefox << 16,
  };
  return `${transform({ filename: 'player.css', code: Buffer.from(css), minify: true, targets }).code}`;
}

/** The page that a deck is exported in, with its script and styles inside. */
export async function playerTemplate(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ['src/apps/web/player.tsx'],
    outdir: 'unwritten',
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: TARGETS,
    define: { ONE_FILE: 'undefined' },
    write: false,
    plugins: [pictures, look],
  });
  const [script = '', styles = ''] = ['.js', '.css'].map(
    (type) => outputFiles.find(({ path }) => path.endsWith(type))?.text,
  );
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; media-src data:`;
  const licences = creditsWith(['preact', 'valibot', 'dialog-polyfill', 'ts-fsrs']).replace(
    /-{2,}/g,
    '-',
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Pairfive</title>
<style>${lowered(styles)}</style>
<div id="app"></div>
${tooOldAsText()}
${DECK_SLOT}
<script>${script}</script>
<!--
${licences}-->
</html>
`;
}
