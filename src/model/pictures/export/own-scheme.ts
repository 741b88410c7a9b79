import { stickerSymbols } from '../../core/puzzle/colors.js';
import { writeScheme } from '../../core/puzzle/scheme-text.js';
import { inUsualLetters } from '../../text/facelets/own-colors.js';
import { readSchemeOption } from '../../text/facelets/scheme-option.js';
import type { SchemeOption } from '../../text/facelets/scheme-option.js';
import { readOrigin } from '../subject/settings.js';
import type { Settings } from '../subject/settings.js';

type Given = Omit<Settings, 'scheme'> & { readonly scheme?: SchemeOption };

/** The settings for facelets whose letters show a scheme of their own, or for a scheme that is an object. */
export function withOwnScheme<Options extends Given>(options: Options): Options & Settings {
  const { facelets, scheme: given } = options;
  // A mistake in these is told when the settings are read in full.
  const { puzzle } = readOrigin({ puzzle: options.puzzle, facelets }, (setting, read) => {
    try {
      return setting === 'puzzle' ? read() : undefined;
    } catch {
      return undefined;
    }
  });
  const own =
    typeof facelets === 'string'
      ? inUsualLetters(puzzle, stickerSymbols(puzzle, facelets))
      : undefined;
  if (given && typeof given === 'string') return { ...options, scheme: given };
  const scheme = writeScheme(readSchemeOption(puzzle, given, own?.scheme));
  return { ...options, scheme, ...(own?.scheme && { facelets: own.symbols.join(' ') }) };
}
