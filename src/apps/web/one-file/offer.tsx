import './offer.css';
import type { VNode } from 'preact';
import { useWords } from '../ui/use-words.ts';

/** The site's link to `pairfive.html`. */
export function OneFileOffer(): VNode | null {
  const words = useWords('oneFile', !ONE_FILE);
  if (!words) return null;
  return (
    <p class="one-file-offer">
      <a class="button link" href="pairfive.html" download="pairfive.html">
        {words.download}
      </a>
      <small>{words.about}</small>
    </p>
  );
}
