import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 6px;
    break-inside: avoid;
  }
  ::slotted(:is(img, picture)) {
    display: none !important;
  }
  rubik-3d {
    min-height: 0;
  }
  .alg {
    flex: none;
    font-family: var(--mono);
    overflow-y: auto;
    line-height: 1.8;
    text-align: center;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .alg button {
    min-width: 24px;
    min-height: 24px;
    margin: 0 -0.25ch;
    padding: 0 2px;
    border-color: transparent;
    background: none;
    line-height: 1;
    -webkit-user-select: text;
    user-select: text;
  }
  .row {
    justify-content: center;
  }
  .row button {
    display: grid;
    padding: 0 8px;
    place-items: center;
  }
  svg {
    width: 16px;
    fill: currentColor;
  }
  input {
    flex: 1;
    min-width: 40px;
    touch-action: pan-y pinch-zoom;
  }
  @media screen {
    .alg {
      max-height: 18em;
    }
    .alg [aria-current] {
      background: var(--accent);
      color: light-dark(#fff, #0b1220);
    }
  }
  @media print {
    :host {
      max-height: 95vh;
    }
    [data-times]::after {
      content: ' ×' attr(data-times);
    }
    .row {
      display: none;
    }
  }
`;
