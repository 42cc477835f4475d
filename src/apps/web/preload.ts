// The build puts this in place of Vite's own helper, which adds 0.5 kB more to the first load.

const loads = new Map<string, Promise<unknown>>();

/** Wraps every `import()`. The module's files are fetched side by side, and its styles come first. */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: readonly string[] = [],
  base?: string,
): Promise<Module> {
  await Promise.all(files.map((file) => loads.get(file) ?? link(file, base)));
  return load();
}

function link(file: string, base?: string): Promise<unknown> | undefined {
  const { href } = new URL(file, base);
  if ([...document.querySelectorAll('link')].some((each) => each.href === href)) return undefined;
  const isStyle = file.endsWith('.css');
  const element = document.head.appendChild(document.createElement('link'));
  Object.assign(element, { href, rel: isStyle ? 'stylesheet' : 'modulepreload' });
  if (!isStyle) return undefined;
  const loading = new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = (event) => {
      loads.delete(file);
      element.remove();
      reject(event);
    };
  });
  loads.set(file, loading);
  return loading;
}
