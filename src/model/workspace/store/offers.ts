import { Command } from './command.js';
import type { CubeStore } from './cube-store.js';
import { featureNamed } from './feature.js';
import type { Mode } from './mode.js';
import type { Workspace, Offer } from './workspace.js';

/** Adds an offer, or puts it in the place of an earlier one. */
export const makeOffer = (offer: Offer, earlier?: Offer): Command =>
  new Command((draft) => {
    const { offers } = draft;
    draft.offers = earlier
      ? offers.map((one) => (one === earlier ? offer : one))
      : [...offers, offer];
  });

export const withdrawOffer = (offer: Offer): Command =>
  new Command((draft) => {
    draft.offers = draft.offers.filter((one) => one !== offer);
    if (draft.handover?.to === offer) draft.handover = undefined;
  });

/** Gives an item to the first offer with a name, if there is one. */
export const handOver = (name: string, item: unknown): Command =>
  new Command((draft) => {
    const offers = draft.offers.filter((offer) => offer.name === name);
    const to = offers.find(({ isPreferred }) => isPreferred) ?? offers[0];
    if (to) draft.handover = { to, item };
  });

export const isOffered = ({ offers }: Workspace, name: string): boolean =>
  offers.some((offer) => offer.name === name);

/**
 * Keeps an offer open until the signal is aborted.
 *
 * @param take Gets what is handed over to it.
 */
export function keepOffering(
  store: CubeStore,
  offer: Offer,
  signal: AbortSignal,
  take?: (item: unknown) => void,
): void {
  const own = { ...offer };
  store.dispatch(makeOffer(own));
  signal.addEventListener('abort', () => store.dispatch(withdrawOffer(own)));
  if (!take) return;
  store.subscribe(({ before, after: { handover } }) => {
    if (handover !== before.handover && handover?.to === own) take(handover.item);
  }, signal);
}

/** The switches for the features' modes that are offered, and for the one that is on. */
export function modeSwitches({
  offers,
  work,
}: Workspace): (NonNullable<Mode['switch']> & { mode: string })[] {
  const names = new Set([...offers.map(({ name }) => name), work.mode]);
  return [...names].flatMap((mode) => {
    const found = featureNamed(mode)?.rules.mode?.switch;
    return found ? { ...found, mode } : [];
  });
}
