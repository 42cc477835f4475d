// The only script that a browser runs by itself in `pairfive.html`. It unpacks a part when it is needed.
import { createRequire } from './modules.ts';
import { bytesOf, findPart, listOf, textOf } from './parts.ts';

const styled = new Set<string>();
const urls = new Map<string, string>();

function addStyles(chunk: string): void {
  for (const name of listOf(chunk, 'styles').filter((each) => !styled.has(each))) {
    styled.add(name);
    document.head.appendChild(document.createElement('style')).textContent = textOf(name);
  }
}

/** A worker cannot reach the parts, so it is given every chunk that it needs. */
function workerScript(entry: string): string {
  const sources = JSON.stringify(listOf(entry, 'needs').map((name) => [name, textOf(name)]));
  return `{const sources = new Map(${sources}); (${createRequire})((name) => sources.get(name))("${entry}")}`;
}

function blobOf(name: string): Blob {
  if (name.endsWith('.js')) return new Blob([workerScript(name)], { type: 'text/javascript' });
  return new Blob([bytesOf(name)], { type: name.endsWith('.svg') ? 'image/svg+xml' : '' });
}

const oneFile: OneFile = {
  whenRead: new Promise((resolve) => addEventListener('DOMContentLoaded', resolve)),
  urlOf(name) {
    if (!urls.has(name) && findPart(name)) urls.set(name, URL.createObjectURL(blobOf(name)));
    return urls.get(name);
  },
};

Object.assign(window, { ONE_FILE: oneFile });
createRequire(textOf, addStyles)('main.js');
