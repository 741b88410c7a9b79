/**
 * In the page: the text that can be seen in an element, through shadow trees and slots. Text that is only
 * scrolled away counts. Text that is clipped to nothing, for screen readers, counts only if it is asked for.
 */
export function textIn(element, isForScreenReader = false) {
  const childrenOf = (node) => {
    const assigned = node.assignedNodes?.() ?? [];
    if (assigned.length) return assigned;
    const children = [...(node.shadowRoot ?? node).childNodes];
    const isClosed = node.localName === 'details' && !node.open;
    return isClosed ? children.filter(({ localName }) => localName === 'summary') : children;
  };
  const isClipped = (node, { clipPath, overflow, opacity }) => {
    const { width, height } = node.getBoundingClientRect();
    const isCrushed = overflow !== 'visible' && Math.min(width, height) <= 1;
    return isCrushed || clipPath === 'inset(50%)' || opacity === '0';
  };
  const hides = (node) => {
    const style = getComputedStyle(node);
    if (style.display === 'contents') return false;
    return !node.checkVisibility() || (!isForScreenReader && isClipped(node, style));
  };
  const read = (node) => {
    if (hides(node)) return '';
    if (node.localName === 'select') return node.selectedOptions[0]?.label ?? '';
    const isVisible = getComputedStyle(node).visibility === 'visible';
    return childrenOf(node)
      .map((child) => {
        if (child.nodeType === Node.ELEMENT_NODE) return read(child);
        return child.nodeType === Node.TEXT_NODE && isVisible ? child.data : '';
      })
      .join('');
  };
  const isInSight = (node) =>
    !node ||
    (!hides(node) && isInSight(node.assignedSlot ?? node.parentElement ?? node.parentNode?.host));
  return element && isInSight(element) ? read(element).replace(/\s+/g, ' ') : '';
}
