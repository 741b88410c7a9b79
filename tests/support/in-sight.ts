// What a user can see of a page, and can press. These functions are sent to the page.

/** The elements that can be seen, through shadow trees. */
export function elementsInSight(root) {
  const within = (parent) =>
    [...parent.querySelectorAll('*')].flatMap((one) =>
      one.shadowRoot ? [one, ...within(one.shadowRoot)] : one,
    );
  return within(root).filter(
    (one) => one.checkVisibility({ visibilityProperty: true }) && one.getClientRects().length,
  );
}

/** The state of each control, and a digest of each flat picture. A 3D view is left out, since its camera may differ. */
export function describeControls(elements) {
  const digest = (text) => [...text].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) | 0, 0);
  return elements.flatMap((one) => {
    if (one.localName === 'polygon') return one.ariaLabel ?? [];
    if (one.localName === 'canvas')
      return one.getRootNode().host?.localName === 'rubik-3d'
        ? []
        : `picture ${digest(one.toDataURL())}`;
    if (!one.matches('button, input, select, textarea')) return [];
    const name = one.ariaLabel ?? one.textContent.replace(/\s+/g, ' ').trim().slice(0, 40);
    return [name, one.value, one.checked, one.ariaPressed, one.disabled || one.ariaDisabled].join(
      '|',
    );
  });
}
