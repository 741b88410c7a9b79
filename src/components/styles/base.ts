import { css } from 'lit';

/** Surfaces are tints of the text colour, so an element suits any page, light or dark. */
export const baseStyles = css`
  :host {
    display: block;
    min-width: 0;
    --line: color-mix(in srgb, currentColor 22%, transparent);
    --tint: color-mix(in srgb, currentColor 6%, transparent);
    --soft: color-mix(in srgb, currentColor 76%, transparent);
    --accent: var(--rubik-accent, light-dark(#1456c8, #8ab8ff));
    --danger: light-dark(#b3202a, #ff9a9a);
    --mono: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  p {
    margin: 0;
  }
  .soft {
    color: var(--soft);
    font-size: 0.85em;
  }
  .error {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
`;

/** For an element whose content is laid out by its parent, as if it stood there. */
export const boxlessStyles = css`
  :host {
    display: contents;
  }
`;

export const buttonStyles = css`
  button,
  .button {
    min-height: 32px;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--tint);
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover,
  .button:hover {
    border-color: currentColor;
  }
  button:disabled {
    border-color: var(--line);
    opacity: 0.45;
    cursor: default;
  }
  input {
    accent-color: var(--accent);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }
  @media (pointer: coarse), (max-width: 600px) {
    button,
    .button {
      min-height: 44px;
    }
  }
`;
