import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .notice {
    gap: 4px 8px;
    overflow-wrap: anywhere;
    font-size: 0.88em;
  }
  .notice.empty {
    margin-top: -8px;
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
  ::slotted(a) {
    padding: 4px 0;
    color: var(--accent);
  }
  @container (max-width: 420px) {
    .samples .soft {
      display: none;
    }
  }
`;
