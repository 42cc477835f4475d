// WeChat's own parts of the screen, which are in the document around the page's.
const frame = parent.document;

export function framePart(id: 'back' | 'title' | 'forward'): HTMLElement {
  const part = frame.getElementById(id);
  if (!part) throw new Error(`The frame has no ${id}.`);
  return part;
}

function create(tag: string, text: string): HTMLElement {
  return Object.assign(frame.createElement(tag), { textContent: text });
}

/** Resolves with the place of the button that was tapped. */
export function ask(title: string, content: string, buttons: readonly string[]): Promise<number> {
  const dialog = frame.body.appendChild(frame.createElement('dialog'));
  dialog.append(create('h2', title), create('p', content));
  return new Promise((resolve) => {
    for (const [place, label] of buttons.entries()) {
      dialog.appendChild(create('button', label)).onclick = () => dialog.close(`${place}`);
    }
    dialog.onclose = () => {
      dialog.remove();
      resolve(Number(dialog.returnValue));
    };
    dialog.showModal();
  });
}

/** The bar takes the page's colour, which is what theme.json gives it on a phone. */
export function paintBar(theme: Readonly<Record<'light' | 'dark', { paper: string }>>): void {
  frame.body.style.background = `light-dark(${theme.light.paper}, ${theme.dark.paper})`;
}
