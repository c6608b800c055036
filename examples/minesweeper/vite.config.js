const script = {
  build: {
    lib: {
      entry: 'src/game.ts',
      name: 'minesweeper',
      fileName: () => 'minesweeper.js',
      formats: ['iife'],
    },
    // It then runs on a page in any encoding.
    rolldownOptions: { output: { charset: 'ascii' } },
  },
};

/** The rules alone, in one file that a leaderboard's server can load from anywhere. */
const rules = { ssr: { noExternal: true } };

export default ({ isSsrBuild }) => (isSsrBuild ? rules : script);
