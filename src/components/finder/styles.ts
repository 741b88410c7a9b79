import { css } from 'lit';

export const styles = css`
  form {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  .examples button {
    font-size: 0.85em;
  }
  .ticks {
    max-height: 150px;
    overflow-y: auto;
    padding: 3px;
    margin: -3px;
  }
  .ticks .button {
    flex-wrap: nowrap;
    max-width: 100%;
    gap: 2px;
    padding: 0 8px 0 3px;
  }
  .ticks span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .ticks [type='text'] {
    flex: 1 1 7em;
  }
  .answers {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
    max-height: 12.5em;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
  li {
    display: flex;
    gap: 4px;
  }
  .answer {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-width: 0;
    padding-block: 3px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .answer .soft {
    flex: none;
  }
`;
