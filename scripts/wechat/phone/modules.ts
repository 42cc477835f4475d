import { asyncCall } from './failures.ts';
import type { Package } from './package.ts';

/** What a browser has and a phone's logic thread lacks. WeChat hides its own the same way. */
export const MISSING = [
  ...['window', 'self', 'globalThis', 'document', 'navigator', 'location', 'localStorage'],
  ...['Intl', 'TextEncoder', 'TextDecoder', 'URL', 'URLSearchParams', 'structuredClone'],
  ...['performance', 'crypto', 'BigInt', 'Proxy', 'Function', 'eval', 'WebAssembly'],
  ...['fetch', 'WebSocket', 'Headers', 'atob', 'btoa', 'queueMicrotask', 'requestAnimationFrame'],
];

type Globals = Readonly<Record<string, unknown>>;

/** Gives `run`, which runs a script once, as CommonJS. It and what it requires see `globals`. */
export function moduleRunner(files: Package['files']): (path: string, globals: Globals) => unknown {
  const modules = new Map<string, { exports: unknown }>();
  return function run(path, globals) {
    const known = modules.get(path);
    if (known) return known.exports;
    const code = files[path];
    if (code === undefined) throw new Error(`module "${path}" is not defined`);
    const module = { exports: {} };
    modules.set(path, module);
    const require = (other: string): unknown =>
      run(new URL(other, `file:///${path}`).pathname.slice(1), globals);
    require.async = (other: string) => asyncCall('require.async', () => require(other))({});
    const scope = { ...globals, module, exports: module.exports, require };
    // The inner function lets the script be strict although `eval` is hidden.
    const body = `(function () {${code}\n})()\n//# sourceURL=${path}`;
    new Function(...Object.keys(scope), ...MISSING, body)(...Object.values(scope));
    return module.exports;
  };
}
