import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
  }
  .bar,
  .tools {
    gap: 6px 8px;
  }
  .tools {
    flex: 1 1 320px;
  }
  input.title {
    flex: 1 1 60px;
  }
  .tools > select {
    max-width: 9.5em;
  }
  .actions {
    gap: 0;
    font-size: 0.93em;
  }
  .actions > button {
    padding: 0 8px;
    border-color: transparent;
    background: none;
  }
  .actions > button:hover {
    background: var(--tint);
  }
  @media (max-width: 1179px) {
    .tools > select {
      max-width: 7.6em;
      padding: 0 2px;
    }
    .actions > button {
      padding: 0 5px;
    }
  }
  @media (max-width: 600px) {
    .actions,
    .actions > button {
      flex: 1 1 auto;
    }
    .actions > button {
      padding: 0 2px;
    }
  }
  dialog {
    border: 1px solid var(--line);
    border-radius: 10px;
    background: light-dark(#fff, #262a32);
    color: CanvasText;
    box-shadow: 0 8px 28px #0004;
  }
  .notice {
    justify-content: center;
    gap: 4px 8px;
    margin-top: 6px;
    padding: 4px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--accent) 12%, Canvas);
    color: CanvasText;
    font-size: 0.93em;
    overflow-wrap: anywhere;
  }
  h2 {
    margin: 0;
    font-size: 1.1em;
  }
  dialog {
    width: min(100% - 24px, 1120px);
    max-width: none;
    padding: 16px 20px;
    font-size: 0.93em;
  }
  dialog.narrow {
    width: min(100% - 24px, 520px);
  }
  .narrow[open] {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
  }
  .narrow h3 {
    margin: 4px 0 0;
  }
  .outcome {
    position: sticky;
    bottom: -16px;
    padding: 4px 0;
    background: inherit;
  }
  progress {
    accent-color: var(--accent);
  }
  .narrow textarea {
    padding: 6px 8px;
    font-family: var(--mono);
    font-size: 0.85em;
  }
  .earlier {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px;
  }
  .work {
    display: grid;
    grid-row: span 2;
    grid-template-columns: 72px minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    padding: 6px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .work canvas {
    display: block;
    width: 100%;
  }
  .work .line {
    display: block;
  }
  .work .mono {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dialog::backdrop {
    background: #0007;
  }
  .topics {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 0 28px;
  }
  h3 {
    margin: 12px 0 4px;
    font-size: 1em;
  }
  dl {
    display: grid;
    grid-template-columns: 9.5em 1fr;
    gap: 4px 8px;
    margin: 0;
  }
  dd {
    margin: 0;
    color: var(--soft);
  }
`;
