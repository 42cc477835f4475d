import './online.css';
import type { VNode } from 'preact';
import type { MessageModel } from '../../../client/online/index.ts';
import { ButtonView } from '../ui/button.tsx';
import type { ViewProps } from '../view.tsx';

export function Message({ screen: { text, error, wayOut }, send }: ViewProps<MessageModel>): VNode {
  if (!error) return <p class="failed">{text}</p>;
  return (
    <div class="failed">
      <p role="alert" data-error={error}>
        {text}
      </p>
      <ButtonView button={wayOut} send={send} />
    </div>
  );
}
