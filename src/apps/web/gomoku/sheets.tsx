import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RULE_NAMES } from '../../../games/gomoku/rules.ts';
import { BOARD_SIZES, type GomokuPresenter } from '../../../play/gomoku/presenter.ts';
import { GOMOKU_TEXTS } from '../../../play/gomoku/texts.ts';
import { APP_TEXTS } from '../../../play/texts.ts';
import { Check, Chips, Select } from '../ui/fields.tsx';
import type { OptionsProps } from '../ui/game-frame.tsx';

export { GOMOKU_HELP as HELP } from '../../../play/gomoku/help.ts';

export function Options({ presenter, close }: OptionsProps<GomokuPresenter>): VNode {
  const { app } = presenter;
  const texts = GOMOKU_TEXTS[app.language];
  const [setup, setSetup] = useState(presenter.setup);
  const submit = (event: Event): void => {
    event.preventDefault();
    presenter.startWith(setup);
    close();
  };
  return (
    <form class="options" onSubmit={submit}>
      <div class="fields">
        {(['moveNumbers', 'coordinates'] as const).map((name) => (
          <Check
            key={name}
            label={texts[name]}
            value={app.settings[name]}
            onChange={(shown) => app.change({ [name]: shown })}
          />
        ))}
      </div>
      <Chips
        label={texts.rule}
        choices={RULE_NAMES}
        nameOf={(rule) => texts.rules[rule]}
        noteOf={(rule) => texts.ruleSummaries[rule]}
        value={setup.rule}
        onChange={(rule) => setSetup({ ...setup, rule })}
      />
      <Select
        label={texts.size}
        choices={BOARD_SIZES}
        nameOf={(size) => `${size}×${size}`}
        value={setup.size}
        onChange={(size) => setSetup({ ...setup, size })}
      />
      <button type="submit" class="button primary">
        {APP_TEXTS[app.language].start}
      </button>
    </form>
  );
}
