/** ES2017's own, less those that a phone lacks or forbids, and the two timers. */
const BUILT_INS = `
  Array ArrayBuffer Boolean DataView Date Error Float32Array Float64Array Infinity Int16Array
  Int32Array Int8Array JSON Map Math NaN Number Object Promise RangeError Reflect RegExp Set String
  Symbol SyntaxError TypeError Uint16Array Uint32Array Uint8Array WeakMap WeakSet console
  decodeURIComponent encodeURIComponent isFinite isNaN parseFloat parseInt`
  .trim()
  .split(/\s+/);

/** Runs a script that sees only the built-ins and `globals`. To it, every other name is undefined. */
export function run(code: string, name: string, globals: object): void {
  const known = {
    ...Object.fromEntries(BUILT_INS.map((each) => [each, Reflect.get(globalThis, each)])),
    setTimeout: setTimeout.bind(globalThis),
    clearTimeout: clearTimeout.bind(globalThis),
    ...globals,
  };
  const scope = new Proxy(known, { has: () => true });
  new Function('scope', `with (scope) (function () {${code}\n})()\n//# sourceURL=${name}`)(scope);
}
