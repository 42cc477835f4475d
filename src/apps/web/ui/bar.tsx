import type { ComponentChildren, VNode } from 'preact';
import type { App } from '../../../client/shell/app.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import { Icon } from './icon.tsx';

interface BarProps {
  app: App;
  title: string;
  subtitle?: string;
  children?: ComponentChildren;
}

export function Bar({ app, title, subtitle, children }: BarProps): VNode {
  const { home } = APP_TEXTS[app.language];
  return (
    <header class="bar">
      <a class="button" href="#/" title={home} aria-label={home}>
        <Icon name="back" />
      </a>
      <hgroup>
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </hgroup>
      {children}
    </header>
  );
}
