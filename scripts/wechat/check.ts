import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { TmplGroup } from 'glass-easel-template-compiler';
import { filesIn } from '../files.ts';
import { pagesOf } from './phone/package.ts';
import { unknownCss } from './styles.ts';

/** The built-in elements that the preview can draw. Another one needs a stand-in first. */
const TAGS =
  'view scroll-view page-container image button input textarea picker block template include import'.split(
    ' ',
  );
const MAX_BUTTON_LENGTH = 4;
/** The kinds of file that we use, of those that Tencent's packer keeps. */
const PACKED = /\.(js|json|wxml|wxss|svg|png|jpg|mp3)$/;

/** What Tencent's compilers let through, and a phone would not. */
export function faultsIn(folder: string): string[] {
  const pages = pagesOf(JSON.parse(read(folder, 'app.json')));
  return [
    ...filesIn(folder, /\.wxml$/).flatMap((path) => templateFaults(folder, path)),
    ...pages.flatMap((page) => missingHandlers(folder, page)),
    ...filesIn(folder, /\.js$/).flatMap((path) => longButtons(folder, path)),
    ...filesIn(folder, /\.wx(ss|ml)$/).flatMap((path) => styleFaults(folder, path)),
    ...packageFaults(folder),
  ];
}

/** The faults that a Mini Game can have too. */
export function packageFaults(folder: string): string[] {
  return [
    ...filesIn(folder, /\.js$/)
      .filter((path) => hasNewSyntax(read(folder, path)))
      .map((path) => `${path}: old phones lack syntax that is newer than ES2017`),
    ...filesIn(folder, /\.js$/)
      .filter((path) => /\\p\{|\(\?<[=!]/.test(read(folder, path)))
      .map((path) => `${path}: old phones have neither \\p nor lookbehind in patterns`),
    ...filesIn(folder, /\.svg$/)
      .filter((path) => /\d%|<style/.test(read(folder, path)))
      .map((path) => `${path}: an image may have neither percentages nor a stylesheet`),
    ...filesIn(folder)
      .filter((path) => !PACKED.test(path))
      .map((path) => `${path}: the packer would drop this kind of file`),
  ];
}

function templateFaults(folder: string, path: string): string[] {
  const source = read(folder, path);
  const warnings: { message: string }[] = new TmplGroup().addTmpl(path, source);
  return [
    ...warnings.map(({ message }) => message),
    ...captures(source.replace(/{{.*?}}/gs, ''), /<([\w-]+)/g)
      .filter((tag) => !TAGS.includes(tag))
      .map((tag) => `unknown tag <${tag}>`),
    ...partsOf(source, path)
      .filter((part) => !existsSync(join(folder, part)))
      .map((part) => `no such file as ${part}`),
  ].map((fault) => `${path}: ${fault}`);
}

function styleFaults(folder: string, path: string): string[] {
  const source = read(folder, path);
  const styles = path.endsWith('.wxss')
    ? [source]
    : captures(source.replace(/{{.*?}}/gs, '0'), /\sstyle="([^"]*)"/g);
  return [...new Set(styles.flatMap(unknownCss))].map(
    (name) => `${path}: ${name} is not known to work on iOS 13 (see scripts/wechat/styles.ts)`,
  );
}

/** Code that is already ES2017 comes out the same whether or not it is lowered. */
function hasNewSyntax(code: string): boolean {
  return transformSync(code, { target: 'es2017' }).code !== transformSync(code).code;
}

function missingHandlers(folder: string, page: string): string[] {
  const options = pageOptions(join(folder, `${page}.js`));
  return [...new Set(handlersIn(folder, `${page}.wxml`))]
    .filter((name) => typeof options[name] !== 'function')
    .map((name) => `${page}: no handler ${name}`);
}

function handlersIn(folder: string, path: string): string[] {
  if (!existsSync(join(folder, path))) return [];
  const source = read(folder, path);
  return [
    ...captures(source, /\s(?:capture-|mut-)?(?:bind|catch):?\w+="([^"]*)"/g),
    ...partsOf(source, path).flatMap((part) => handlersIn(folder, part)),
  ];
}

function partsOf(source: string, path: string): string[] {
  const parts = captures(source, /<(?:include|import) src="([^"]*)"/g);
  return parts.map((part) => posix.join(posix.dirname(path), part));
}

/** Runs a page's script just far enough to see what it hands to `Page`. */
function pageOptions(script: string): Record<string, unknown> {
  let options = {};
  const wx = { getAppBaseInfo: () => ({ language: 'zh_CN' }), getStorageSync: () => '' };
  const Page = (given: object): void => {
    options = given;
  };
  const load = (file: string): unknown => {
    const module = { exports: {} };
    const require = (path: string): unknown => load(join(dirname(file), path));
    runInNewContext(readFileSync(file, 'utf8'), { module, require, wx, Page });
    return module.exports;
  };
  load(script);
  return options;
}

function longButtons(folder: string, path: string): string[] {
  return captures(read(folder, path), /(?:confirm|cancel)Text: ?"([^"]*)"/g)
    .filter((label) => label.length > MAX_BUTTON_LENGTH)
    .map((label) => `${path}: the modal button "${label}" is over ${MAX_BUTTON_LENGTH} characters`);
}

function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, capture = '']) => capture);
}

function read(folder: string, path: string): string {
  return readFileSync(join(folder, path), 'utf8');
}
