// The server embeds these three files by name.
export default {
  build: {
    target: "es2022",
    modulePreload: false,
    rollupOptions: { output: { entryFileNames: "workbench.js", assetFileNames: "workbench[extname]" } },
  },
};
