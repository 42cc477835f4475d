import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AnyPresenter } from '../../../client/shell/autosave.ts';
import type { OptionsForm } from '../../../client/shell/form.ts';
import { APP_TEXTS, type HelpTopic } from '../../../client/shell/texts.ts';
import type { Localized } from '../../../locales/languages.ts';
import { Bar } from './bar.tsx';
import { IconButton } from './icon.tsx';
import { Loaded } from './loading.tsx';
import { Notices } from './notices.tsx';
import type { OptionsProps } from './options.tsx';
import { Sheet } from './sheet.tsx';
import { SoundButton } from './sound-button.tsx';

/** The parts of a game that wait behind a tap, and so load only then. */
interface Sheets<Presenter> {
  readonly Options: ComponentType<OptionsProps>;
  readonly Form: new (presenter: Presenter) => OptionsForm;
  readonly HELP: Localized<readonly HelpTopic[]>;
}

interface GameFrameProps<Presenter> {
  presenter: Presenter;
  title: string;
  subtitle: string;
  announcement: string;
  restartLabel?: string;
  loadSheets(): Promise<Sheets<Presenter>>;
  children: ComponentChildren;
}

/** What surrounds either game: the bar, its two sheets, the notices and the announcements. */
export function GameFrame<Presenter extends AnyPresenter>(props: GameFrameProps<Presenter>): VNode {
  const { presenter } = props;
  const { app } = presenter;
  const texts = APP_TEXTS[app.language];
  const [sheet, setSheet] = useState<'options' | 'howToPlay' | null>(null);
  return (
    <>
      <Bar app={app} title={props.title} subtitle={props.subtitle}>
        <IconButton
          captioned
          icon="restart"
          label={props.restartLabel ?? texts.newGame}
          onClick={() => presenter.restart()}
        />
        <IconButton
          captioned
          icon="options"
          label={texts.options}
          onClick={() => setSheet('options')}
        />
        <IconButton
          captioned
          icon="help"
          label={texts.howToPlay}
          onClick={() => setSheet('howToPlay')}
        />
        <SoundButton app={app} />
      </Bar>
      <main>
        <Notices app={app} />
        {props.children}
        <p class="unseen" role="status" aria-live="polite">
          {props.announcement}
        </p>
      </main>
      {sheet && (
        <Sheet app={app} title={texts[sheet]} onClosed={() => setSheet(null)}>
          {(close) => (
            <Loaded app={app} load={props.loadSheets}>
              {({ Options, Form, HELP }) =>
                sheet === 'howToPlay' ? (
                  HELP[app.language].map(Topic)
                ) : (
                  <>
                    <Options
                      open={() => new Form(presenter)}
                      language={app.language}
                      close={close}
                    />
                    {presenter.hasPrevious && (
                      <BackToPrevious presenter={presenter} onDone={close} />
                    )}
                  </>
                )
              }
            </Loaded>
          )}
        </Sheet>
      )}
    </>
  );
}

function Topic({ heading, text }: HelpTopic): VNode {
  return (
    <section>
      <h3>{heading}</h3>
      <p>{text}</p>
    </section>
  );
}

export function BackToPrevious({
  presenter,
  onDone,
}: {
  presenter: AnyPresenter;
  onDone?(): void;
}): VNode {
  const goBack = (): void => {
    presenter.backToPrevious();
    onDone?.();
  };
  return (
    <button type="button" class="button link" onClick={goBack}>
      {APP_TEXTS[presenter.app.language].previousGame}
    </button>
  );
}
