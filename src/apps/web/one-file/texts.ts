// The one file has this in place of `virtual:texts`.
import type { Host } from '../../../client/shell/index.ts';

const importTexts: Host['importTexts'] = (language, file) =>
  import(`../../../locales/${language}/${file}.ts`);

export default importTexts;
