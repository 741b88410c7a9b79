// Writes the entries rubik-net/react, /vue and /svelte from the custom elements manifest. They hold types alone.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const elements = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap(
  ({ declarations }) => declarations,
);

const member = (key, type, description = '') =>
  `  /** ${description.replace(/\s+/g, ' ')} */\n  '${key}'?: ${type};`;

/** Each property that can be set, by its own name and by its attribute's. A number may be written as text. */
const fieldsOf = ({ name: element, members }) =>
  members
    .filter(({ kind, readonly }) => kind === 'field' && !readonly)
    .flatMap(({ name, attribute = name, type, description }) => {
      const text = /^number\b/.test(type?.text) ? ' | `${number}`' : '';
      return [...new Set([name, attribute])].map((key) =>
        member(key, `Rubik.${element}['${name}']${text} | undefined`, description),
      );
    });

const listenersOf = ({ events = [] }, keysOf) =>
  events.flatMap(({ name, type, description }) =>
    keysOf(name).map((key) =>
      member(key, `(event: ${type.text.replace('<', '<Rubik.')}) => void`, description),
    ),
  );

const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** For each: the names of an event's listener, the type of a tag, and where the tags are declared. */
const FRAMEWORKS = {
  react: {
    imports: "import type { DetailedHTMLProps, HTMLAttributes } from 'react';",
    keysOf: (event) => [`on${event}`],
    tagOf: (element, own) => `DetailedHTMLProps<HTMLAttributes<${element}>, ${element}> & ${own}`,
    declare: (tags) =>
      `declare module 'react' {\nnamespace JSX {\ninterface IntrinsicElements {\n${tags}\n}\n}\n}`,
  },
  vue: {
    imports: "import type { HTMLAttributes, PublicProps } from 'vue';",
    keysOf: (event) => [camel(`on-${event}`)],
    tagOf: (element, own) =>
      `new () => ${element} & { $props: HTMLAttributes & PublicProps & ${own} }`,
    declare: (tags) => `declare module 'vue' {\ninterface GlobalComponents {\n${tags}\n}\n}`,
  },
  svelte: {
    imports: "import type { HTMLAttributes } from 'svelte/elements';",
    keysOf: (event) => [`on${event}`, `on:${event}`],
    tagOf: (element, own) => `HTMLAttributes<${element}> & ${own}`,
    declare: (tags) =>
      `declare module 'svelte/elements' {\ninterface SvelteHTMLElements {\n${tags}\n}\n}`,
  },
};

mkdirSync('dist/frameworks', { recursive: true });
for (const [framework, { imports, keysOf, tagOf, declare }] of Object.entries(FRAMEWORKS)) {
  const props = elements.map((element) => {
    const members = [...fieldsOf(element), ...listenersOf(element, keysOf)];
    return `interface ${element.name}Props {\n${members.join('\n')}\n}`;
  });
  const tags = elements.map(({ name, tagName, description }) =>
    member(tagName, tagOf(`Rubik.${name}`, `${name}Props`), description).replace("'?:", "':"),
  );
  const head = [imports, "import type * as Rubik from '../types/elements.js';"];
  writeFileSync(
    `dist/frameworks/${framework}.d.ts`,
    [...head, ...props, declare(tags.join('\n')), 'export {};', ''].join('\n'),
  );
  writeFileSync(`dist/frameworks/${framework}.js`, 'export {};\n');
}
