/**
 * The converter of every boolean attribute. One that is present is on, unless it says `false`: that is what
 * Vue and Svelte write for a binding to false, where the attribute has no property of the same name.
 */
export const flag = (value: string | null): boolean => value !== null && value !== 'false';
