export default {
  base: './',
  resolve: { alias: { vue: 'vue/dist/vue.esm-bundler.js' } },
  // Only the frameworks' development builds warn about hydration.
  define: {
    'process.env.NODE_ENV': '"development"',
    __VUE_OPTIONS_API__: true,
    __VUE_PROD_DEVTOOLS__: false,
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: true,
  },
};
