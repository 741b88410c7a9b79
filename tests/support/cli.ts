import { spawnSync } from 'node:child_process';

/** Runs the built `rubik` command. */
export function rubik(args, input = '', env = {}) {
  return spawnSync(process.execPath, ['dist/cli/rubik.js', ...args], {
    input,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '', FORCE_COLOR: '', ...env },
  });
}

export const rubikJson = (args, input) => JSON.parse(rubik(args, input).stdout);
