/** Brings an element into sight, and opens the `<details>` that it lies in. */
export function reveal(element: HTMLElement): void {
  element.closest('details')?.toggleAttribute('open', true);
  element.scrollIntoView({ block: 'nearest' });
}
