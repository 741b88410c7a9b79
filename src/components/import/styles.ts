import { css } from 'lit';

export const styles = css`
  .readings label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 32px;
  }
  :host {
    display: contents;
  }
  dialog {
    width: min(100% - 24px, 720px);
    max-width: none;
    max-height: min(100% - 24px, 720px);
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: light-dark(#fff, #262a32);
    color: CanvasText;
    box-shadow: 0 8px 28px #0004;
    font-size: 0.93em;
    overflow-wrap: anywhere;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  dialog::backdrop {
    background: #0007;
  }
  h2 {
    margin: 0;
    font-size: 1.1em;
  }
  h3 {
    margin: 0 0 4px;
    font-size: 1em;
  }
  .summary {
    min-height: 3em;
    overflow: auto;
    overscroll-behavior: contain;
  }
  section {
    margin-bottom: 8px;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--tint);
  }
  .doubts {
    border-left: 4px solid light-dark(#b36b00, #ffc266);
  }
  ul {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  code {
    display: block;
    white-space: pre-wrap;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 8px 4px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: baseline;
  }
  tr > :first-child {
    width: 1%;
    white-space: nowrap;
  }
  tbody th {
    width: 34%;
    font-weight: normal;
  }
  form.row {
    gap: 8px;
    margin-top: 4px;
  }
  @media (max-width: 600px) {
    button {
      flex: 1 1 auto;
    }
    .primary {
      flex-basis: 100%;
    }
  }
`;
