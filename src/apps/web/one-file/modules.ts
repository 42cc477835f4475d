type Require = (path: string) => unknown;

/**
 * Gives a `require` for the chunks of the one file, which are CommonJS: a browser loads no ES module
 * from a disk. A worker is given this function as text, so it must use nothing from outside itself.
 */
export function createRequire(
  sourceOf: (name: string) => string,
  onLoad?: (name: string) => void,
): Require {
  const modules = new Map<string, { exports: unknown }>();
  const require: Require = (path) => {
    const name = path.replace('./', '');
    let module = modules.get(name);
    if (!module) {
      const code = `${sourceOf(name)}\n//# sourceURL=${name}`;
      module = { exports: {} };
      modules.set(name, module);
      new Function('require', 'module', 'exports', code)(require, module, module.exports);
      onLoad?.(name);
    }
    return module.exports;
  };
  return require;
}
