import type { CSSResult } from 'lit';

/** Gives an element the styles of a part that it has fetched on demand. */
export function addStyles({ shadowRoot }: Element, ...styles: CSSResult[]): void {
  shadowRoot?.adoptedStyleSheets.push(...styles.flatMap(({ styleSheet }) => styleSheet ?? []));
}
