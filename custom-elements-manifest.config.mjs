export default {
  globs: ['src/components/**/*.ts'],
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'public-members-at-built-paths',
      packageLinkPhase({ customElementsManifest: manifest }) {
        const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
          privacy === 'public' && !isStatic && !name.startsWith('#');
        for (const module of manifest.modules) {
          module.declarations = module.declarations.filter(({ tagName }) => tagName);
          for (const element of module.declarations)
            element.members = element.members?.filter(isPublic);
        }
        const modules = manifest.modules.filter(({ declarations }) => declarations.length);
        const built = JSON.stringify(modules).replace(/"\/?src\/([^"]*)\.[tj]s"/g, '"dist/$1.js"');
        manifest.modules = JSON.parse(built);
      },
    },
  ],
};
