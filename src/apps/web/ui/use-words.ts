import importTexts from 'virtual:texts';
import type { App } from '../../../client/shell/index.ts';
import { fileNameOf, preferredLanguage } from '../../../locales/languages.ts';
import { useLoaded } from './use-loaded.ts';

/** Words about the browser itself, which no page's screen has. They are fetched only if they are wanted. */
export function useWords<Name extends 'browser' | 'oneFile'>(
  name: Name,
  isWanted: boolean,
): App['texts'][Name] | undefined {
  const language = preferredLanguage([document.documentElement.lang]);
  const load = async () =>
    (await importTexts(language, fileNameOf(name))).default as App['texts'][Name];
  return useLoaded(isWanted ? language : null, load);
}
