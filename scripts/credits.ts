import { readdirSync, readFileSync } from 'node:fs';

/** Our licence, the pictures' credits, and the licences of the libraries in a bundle. */
export function creditsWith(libraries: readonly string[]): string {
  const licences = libraries.map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
    return `## ${name}\n\n${readFileSync(`node_modules/${name}/${file}`)}`;
  });
  return [
    readFileSync('CREDITS.md'),
    `## Pairfive\n\n${readFileSync('LICENSE')}`,
    ...licences,
  ].join('\n');
}
