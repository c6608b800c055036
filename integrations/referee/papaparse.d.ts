// `@types/papaparse` would bring Node's globals into all the browser's code.
declare module 'papaparse' {
  const Papa: {
    parse<Row>(
      text: string,
      config: { delimiter: string; newline: string; preview?: number },
    ): { data: Row[]; errors: { row?: number }[] };
  };
  export default Papa;
}
