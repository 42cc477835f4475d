import { type App, notice } from '../../client/shell/index.ts';
import { parseConfig } from '../../config/config.ts';
import { describeConfigProblem } from '../../phrases/config.ts';

/** Gives the app a site's configuration, or says why it is ignored. */
export async function applyConfig(app: App, file: Blob): Promise<void> {
  const config = parseConfig(await textOf(file), file.size);
  if (config.ok) {
    app.configure(config.value);
  } else {
    await app.loadTexts('config');
    app.notify(notice('shell', 'badConfig', describeConfigProblem(config.error, app.texts.config)));
  }
}

/** Unlike `Blob.text`, a `FileReader` also reads the UTF-16 that Windows tools write. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result}`);
    reader.readAsText(file, 'utf-8');
  });
}
