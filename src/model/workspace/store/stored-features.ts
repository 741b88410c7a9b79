import { featureNamed } from './feature.js';
import { fieldsOf } from './stored-fields.js';
import type { FeatureStates, Person, FeatureState, Work } from './workspace.js';

/** The JSON of an owner's features, by name. What is stored of one that isn't loaded is passed on as it is. */
export function writeFeatures(
  owner: Work | Person,
  to: 'device' | 'link',
): Record<string, FeatureState> {
  const written: Record<string, FeatureState> = {};
  for (const [name, held] of Object.entries(owner.features).sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (!held) continue;
    const feature = featureNamed(name);
    const storage = feature?.rules.storage;
    const { stored, isPrivate } = feature
      ? { stored: storage?.write(feature.of(owner), owner, to), isPrivate: storage?.isPrivate }
      : held;
    if (stored !== undefined && !(isPrivate && to === 'link'))
      written[name] = { stored, isPrivate };
  }
  return written;
}

/** Each feature reads its own when it is first asked, which may be long after this. */
export function readFeatures(json: unknown, isPrivate = false): FeatureStates {
  const entries = Object.entries(fieldsOf(json)).filter(
    ([name, stored]) => stored !== undefined && !(name in Object.prototype),
  );
  return Object.fromEntries(entries.map(([name, stored]) => [name, { stored, isPrivate }]));
}
