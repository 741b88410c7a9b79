import { css } from 'lit';

export const styles = css`
  :host {
    container-type: inline-size;
  }
  .all {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    font-size: 0.93em;
  }
  .panels {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
  }
  .grid {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    grid-template-rows: repeat(var(--rows), 1fr);
    gap: 3px;
    min-height: 108px;
  }
  .faces {
    flex: 1 1 220px;
  }
  .faces button {
    min-width: 30px;
    padding: 0;
    font-size: 1.3em;
  }
  .mappings {
    flex: 1 1 240px;
  }
  .mappings .grid {
    gap: 4px 7px;
  }
  .mappings label {
    position: relative;
    display: flex;
    min-height: 24px;
    border: 1px solid var(--line);
    border-radius: 5px;
    overflow: hidden;
    font-size: 0.8em;
    font-weight: 600;
  }
  .mappings span {
    flex: 1;
    display: grid;
    place-items: center;
  }
  .mappings input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    cursor: pointer;
  }
  .mappings label:has(:checked) {
    outline: 3px solid;
    z-index: 1;
  }
  .mappings label:has(:focus-visible) {
    outline: 4px solid var(--accent);
  }
  .names {
    flex: 4 1 240px;
  }
  .list {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 3px;
    max-height: 108px;
    margin: -3px;
    padding: 3px;
    box-sizing: content-box;
    overflow-y: auto;
  }
  .list button {
    display: flex;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
    content-visibility: auto;
  }
  .list b,
  .list .moves {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .list b {
    flex: none;
    max-width: 50%;
  }
  .list .moves {
    flex: 1;
    text-align: left;
  }
  .list span {
    font-family: var(--mono);
  }
  .list input {
    min-height: 28px;
    font: inherit;
  }
  label.button {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .gap {
    margin-left: auto;
  }
  .status {
    min-height: 32px;
    gap: 0 8px;
  }
  [role='status'] {
    max-width: 100%;
    font-size: 0.9em;
  }
  .turning {
    min-width: 4.5em;
  }
  .turns button {
    flex: 1;
    padding: 0;
  }
  @container (max-width: 480px) {
    .history > * {
      flex: 1 1 30%;
      justify-content: center;
      padding: 0 4px;
    }
    .history > :nth-child(n + 7) {
      flex-basis: 22%;
    }
    .turns button {
      flex-basis: 15%;
    }
    .mappings label {
      min-height: 40px;
    }
    .list {
      max-height: 200px;
    }
  }
`;
