import { expect } from 'chai';
import * as elements from '../../dist/elements.js';

it('every boolean attribute is on when present, unless it says false', () => {
  const flags = Object.values(elements).flatMap((Element) =>
    [...Element.elementProperties]
      .filter(([, { type, attribute }]) => type === Boolean && attribute !== false)
      .map(([property, { attribute = property }]) => ({ Element, property, attribute })),
  );
  expect(flags.map(({ attribute }) => attribute)).to.include.members(['ends-solved', 'page-keys']);
  for (const { Element, property, attribute } of flags) {
    const element = new Element();
    const read = (value) => (element.setAttribute(attribute, value), element[property]);
    const where = `${element.localName} ${attribute}`;
    expect(['', 'false', 'true', attribute].map(read), where).to.deep.equal([
      true,
      false,
      true,
      true,
    ]);
    element.removeAttribute(attribute);
    expect(element[property], where).to.equal(false);
  }
});
