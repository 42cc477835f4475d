import './print.css';
import { type ComponentChild, render } from 'preact';

/** Prints `content` in place of the app, inside an element with the classes `printed` and `name`. */
export async function printOnly(name: string, content: ComponentChild): Promise<void> {
  document.querySelector('.printed')?.remove();
  const sheet = document.body.appendChild(document.createElement('div'));
  sheet.className = `printed ${name}`;
  const { classList } = document.documentElement;
  classList.add('printing');
  const tidy = (): void => {
    sheet.remove();
    classList.remove('printing');
  };
  render(content, sheet);
  await Promise.allSettled([...sheet.querySelectorAll('img')].map((image) => image.decode()));
  // Phones fire `afterprint` before they have laid the pages out, so the next step tidies up.
  addEventListener('hashchange', tidy, { once: true });
  print();
}
