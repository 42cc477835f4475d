import './form.css';
import type { VNode } from 'preact';
import type { LinkModel } from '../../../client/shell/index.ts';
import type { ViewProps } from '../view.tsx';
import { ButtonView } from './button.tsx';

export function LinkBox({ screen: { label, link, copy }, send }: ViewProps<LinkModel>): VNode {
  return (
    <div class="with-button">
      <label class="field">
        <span>{label}</span>
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <ButtonView button={copy} send={send} />
    </div>
  );
}
