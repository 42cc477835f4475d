import './sheet.css';
import type { ComponentChild, ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type {
  AnyIntent,
  SheetContent,
  SheetModel,
  ShellIntent,
} from '../../../client/shell/index.ts';
import type { ViewProps } from '../view.tsx';
import { ButtonView } from './button.tsx';
import { FormView } from './form.tsx';
import { LinkBox } from './link-box.tsx';
import { closeOnBack } from './sheet-history.ts';

interface SheetProps extends ViewProps<SheetModel<unknown>> {
  children: ComponentChildren;
}

/** A modal dialog. */
export function Sheet({ screen: { title, close }, send, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      dialog.current = null;
      // Closing it before it is removed lets the browser hand the focus back.
      if (element?.open) element.close();
    };
  }, []);
  useLayoutEffect(() => closeOnBack(() => send(close.intent)), []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={() => dialog.current && send(close.intent)}
      onMouseDown={({ target }) => target === dialog.current && send(close.intent)}
    >
      <div>
        <header>
          <h2>{title}</h2>
          <ButtonView isBare button={close} send={send} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

export function CommonContent<Intent extends AnyIntent>({
  screen,
  send,
}: ViewProps<SheetContent<Intent>, Intent | ShellIntent>): ComponentChild {
  if (screen.kind === 'form') return <FormView screen={screen.form} send={send} />;
  if (screen.kind === 'link') return <LinkBox screen={screen.link} send={send} />;
  return screen.topics.map(({ heading, text, pictures }) => (
    <section key={heading}>
      <h3>{heading}</h3>
      <p>{text}</p>
      {pictures?.map(({ url, caption }) => (
        <figure key={caption}>
          <img src={url} alt="" />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </section>
  ));
}
