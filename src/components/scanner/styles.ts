import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--gap, 10px);
  }
  .row,
  .answers,
  .opened {
    gap: var(--button-gap, 4px);
  }
  .row > .grow {
    flex: auto;
  }
  .tight {
    flex-wrap: nowrap;
  }
  .tight > button,
  .answers > button,
  .opened > * {
    padding: 0 6px;
    font-size: 0.93em;
    line-height: 1.1;
  }
  /* Its height is fixed, so that its messages move nothing. */
  .outcome {
    display: flex;
    gap: var(--gap, 10px);
    height: 7em;
  }
  rubik-seen-cube {
    flex: 0 0 min(7em, 32%);
  }
  .wide {
    flex-basis: min(12em, 42%);
  }
  .said {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
  }
  .said > * {
    flex: none;
  }
  .said > .words {
    flex: 0 1 auto;
    min-height: 0;
    margin-block: auto;
    overflow-y: auto;
    font-size: 0.9em;
    line-height: 1.28;
  }
  .status {
    font-weight: 600;
  }
  rubik-notice {
    display: block;
  }
  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .opened {
    display: grid;
    grid-template-columns: 1.2fr 0.9fr 1.1fr;
  }
  .photos {
    display: flex;
    gap: 6px;
    margin: -4px;
    padding: 4px;
    overflow-x: auto;
    --grid-line: 0.6;
  }
  .photos > *,
  .photos > button {
    position: relative;
    flex: none;
    width: 48px;
    height: 48px;
    padding: 0;
    border-radius: 6px;
    overflow: hidden;
  }
  .missing {
    border: 1px dashed var(--soft);
  }
  button.wrong {
    border: 3px solid var(--danger);
  }
  .repeat rubik-photo {
    opacity: 0.4;
  }
  [aria-pressed='true'] {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .tag {
    position: absolute;
    inset: 0 auto auto 0;
    min-width: 1.3em;
    border-radius: 0 0 4px;
    background: Canvas;
    color: CanvasText;
    font-size: 0.75em;
    text-align: center;
  }
`;
