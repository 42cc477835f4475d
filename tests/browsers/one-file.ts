// `pairfive.html` in Firefox, which keeps a library for each path.
import { copyFileSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, temporaryFolder } from '../support/command.ts';
import { BROWSERS } from './browsers.ts';
import { button, eventually, Person, point } from './person.ts';

const { isInstalled, start } = BROWSERS.find(({ name }) => name === 'Firefox');

test.runIf(isInstalled)(
  'the one file keeps its library, and a backup follows a rename',
  async () => {
    const folder = temporaryFolder();
    const [file, renamed] = ['pairfive.html', 'pairfive(1).html'].map((name) =>
      join(folder.path, name),
    );
    const download = () => copyFileSync(join(ROOT, 'dist/pairfive.html'), file);
    let driver = await start(folder.path);
    let person = new Person(driver);
    onTestFinished(() => driver.quit().finally(folder.remove));
    download();
    await person.open(`${pathToFileURL(file)}#/gomoku?computer=white`);
    await person.click(point('h8'));
    await person.find('[data-stone=white]');
    await driver.quit();

    // A newer version takes the old one's place.
    download();
    driver = await start(folder.path);
    person = new Person(driver);
    await person.open(`${pathToFileURL(file)}#/library`);
    await person.find('[data-item]');
    expect(await person.find('.library').getText()).toContain('Back up before you move or rename');
    await person.click(button('Back up'));
    const backups = () =>
      readdirSync(folder.path).filter((name) => /\.(pairfive|part)$/.test(name));
    await eventually(() => expect(backups()).toEqual([expect.stringMatching(/\.pairfive$/)]));

    renameSync(file, renamed);
    await person.open(`${pathToFileURL(renamed)}`);
    expect(await person.find('[role=alert]').getText()).toContain('this file’s name and folder');
    await person.click(button('Library'));
    await person.find('[type=file]').sendKeys(join(folder.path, backups()[0]));
    await person.click('[data-item] a');
    await person.find('[data-stone=white]');
  },
);
