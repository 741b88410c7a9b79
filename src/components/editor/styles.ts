import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .command {
    flex-wrap: nowrap;
  }
  .text {
    position: relative;
    flex: 1 1 10em;
    min-height: 4.5em;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: light-dark(#fff, #171a20);
    color: CanvasText;
    font: 0.92em/1.55 var(--mono);
  }
  .text:focus-within {
    outline: 2px solid var(--accent);
  }
  .text textarea,
  .text .cm-editor {
    position: absolute !important;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    outline: 0 !important;
    resize: none;
  }
  .notice {
    gap: 4px 8px;
    overflow-wrap: anywhere;
    font-size: 0.88em;
  }
  .notice.empty {
    margin-top: -8px;
  }
  .readings {
    font-size: 0.88em;
  }
  .readings button {
    max-width: 100%;
    padding: 4px 10px;
    overflow-wrap: anywhere;
    text-align: left;
  }
  .samples {
    container-type: inline-size;
    gap: 0 10px;
    font-size: 0.93em;
  }
  .samples .primary {
    margin-right: auto;
    padding: 0 16px;
  }
  summary {
    color: var(--soft);
    font-size: 0.93em;
    font-weight: 500;
  }
  ::slotted(a) {
    padding: 4px 0;
    color: var(--accent);
  }
  .tools {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    font-size: 0.93em;
  }
  .tools output {
    display: block;
    max-height: 6em;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    -webkit-user-select: all;
    user-select: all;
  }
  @container (max-width: 420px) {
    .samples .soft {
      display: none;
    }
  }
  /* iOS zooms in on a field whose text is smaller. */
  @media (pointer: coarse), (max-width: 600px) {
    .text,
    .command input.mono {
      font-size: 16px;
    }
  }
  .report {
    max-height: 7em;
    overflow-y: auto;
    overflow-wrap: anywhere;
    font-size: 0.93em;
  }
`;
