import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { normalizePath, type Plugin } from 'vite';
import { fileNameOf, LANGUAGE_CODES, LANGUAGES, type Language } from '../src/locales/languages.ts';
import type { TextFile, Texts } from '../src/locales/texts.ts';
import { TARGETS } from './compat/oldest.ts';
import { filesIn } from './files.ts';

const FOLDER = 'src/locales';
const MODULE = 'virtual:texts';

/** One file's words, for a script that needs them in every language. */
export function textsOf<File extends TextFile>(language: Language, file: File): Texts[File] {
  const source = readFileSync(join(FOLDER, language, `${fileNameOf(file)}.ts`), 'utf8');
  const { code } = transformSync(source, { loader: 'ts', globalName: 'words', format: 'iife' });
  return runInNewContext(`${code}; words.default`);
}

/** As `TOO_OLD`, for a page that has no other file beside it. */
export function tooOldAsText(): string {
  const lines = LANGUAGE_CODES.map((code) => textsOf(code, 'browser').tooOld);
  return `<p id="too-old" hidden>${lines.join('<br>')}</p>`;
}

/** The picture in `TOO_OLD`. */
function tooOldPicture(): string {
  const lines = LANGUAGE_CODES.filter((code) => code !== 'en').map(
    (code, line) =>
      `<text xml:lang="${LANGUAGES[code].tag}" x="4" y="${20 + 28 * line}">${textsOf(code, 'browser').tooOld}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="288" height="${28 * lines.length}" font-family="sans-serif" font-size="11"><rect width="100%" height="100%" fill="#fff"/>${lines.join('')}</svg>`;
}

/** Every text file as JavaScript, by `LANGUAGE/FILE.js`. Each stands alone: it imports only types. */
function compiledTexts(): [name: string, code: string][] {
  return filesIn(FOLDER, /\/[\w-]+\.ts$/).map((path) => {
    const source = readFileSync(join(FOLDER, path), 'utf8');
    const { code } = transformSync(source, {
      loader: 'ts',
      target: TARGETS,
      minify: true,
      charset: 'utf8',
    });
    return [path.replace(/ts$/, 'js'), code];
  });
}

/**
 * `virtual:texts` imports a text file by language and name. All the files share one hash, in their
 * folder's name, so the first load holds no list of them and does not grow with each language.
 */
export const texts: Plugin = {
  name: 'texts',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load(id) {
    if (id !== `\0${MODULE}`) return null;
    if (this.environment.mode === 'dev')
      return importer(`/@fs/${normalizePath(resolve(FOLDER))}`, 'ts');
    const files = compiledTexts();
    const folder = `texts-${createHash('sha256').update(files.join()).digest('hex').slice(0, 8)}`;
    for (const [name, source] of files)
      this.emitFile({ type: 'asset', fileName: `assets/${folder}/${name}`, source });
    this.emitFile({ type: 'asset', fileName: 'too-old.svg', source: tooOldPicture() });
    return importer(`./${folder}`, 'js');
  },
};

function importer(folder: string, extension: string): string {
  const path = `${JSON.stringify(`${folder}/`)} + language + '/' + file + '.${extension}'`;
  return `export default (language, file) => import(/* @vite-ignore */ ${path});`;
}
