// Apart from the rest of WordPress's scripts, since a published page has only this one.
declare const wp: {
  i18n: {
    __(text: string, domain: string): string;
    _n(one: string, many: string, count: number, domain: string): string;
    sprintf(format: string, ...values: (string | number)[]): string;
  };
};

export const { __, _n, sprintf } = wp.i18n;
