import { css } from 'lit';

export const formStyles = css`
  input[type='text'],
  input[type='number'],
  select,
  textarea {
    min-width: 0;
    min-height: 32px;
    padding: 0 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: light-dark(#fff, #171a20);
    color: FieldText;
    font: inherit;
  }
  ::placeholder {
    color: light-dark(#666, #b8b8b8);
  }
  button.primary {
    border-color: transparent;
    background: var(--accent);
    color: light-dark(#fff, #0b1220);
    font-weight: 600;
  }
  .grow {
    flex: 1;
  }
  .mono,
  input.mono,
  code {
    font-family: var(--mono);
    font-size: 0.92em;
  }
  summary {
    padding: 4px 0;
    font-weight: 600;
    cursor: pointer;
  }
  @media (pointer: coarse), (max-width: 600px) {
    input[type='text'],
    input[type='number'],
    select {
      min-height: 44px;
      font-size: 16px;
    }
    summary {
      padding: 12px 0;
    }
  }
`;
