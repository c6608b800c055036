// The ready-made looks' backdrops. Each is in the code as it stands, and an iframe's address has
// room for about 7,000 characters, so shapes are reused and rows of dots are dashed lines.

/** As high as the runner's sky. Base64 has no sign that HTML, a list or a shortcode would take for its own. */
function layer(width: number, shapes: string): string {
  const size = `width="${width}" height="252" viewBox="0 0 ${width} 252"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linecap="round">${shapes}</svg>`;
  return `data:image/svg+xml;base64,${btoa(svg.replace(/>\s+/g, '>'))}`;
}

const shape = (fill: string, path: string): string => `<path fill="${fill}" d="${path}"/>`;

const line = (stroke: string, width: number, path: string, dashes = ''): string =>
  `<path fill="none" stroke="${stroke}" stroke-width="${width}"${dashes && ` stroke-dasharray="${dashes}"`} d="${path}"/>`;

/** A disc at each of these points. */
const discs = (fill: string, width: number, ...points: string[]): string =>
  line(fill, width, points.map((point) => `M${point}h0`).join(''));

/** The shapes where they are drawn, and again under each transform. */
const repeated = (id: string, shapes: string, ...transforms: string[]): string =>
  `<g id="${id}">${shapes}</g>` +
  transforms.map((transform) => `<use href="#${id}" transform="${transform}"/>`).join('');

const hut = (x: number, colour: string): string =>
  shape(colour, `M${x} 246v-50l27-22 27 22v50`) + `<use href="#h" x="${x}"/>`;

const beach = [
  layer(
    1200,
    discs('#fff5', 112, '690 62') +
      discs('#ffe066', 78, '690 62') +
      repeated(
        'c',
        shape('#fff', 'M70 70a16 16 0 0 1 22-15a24 24 0 0 1 45-3a18 18 0 0 1 28 18'),
        'translate(330 26)',
        'translate(770 -8)',
      ) +
      line('#fff', 3, 'M540 50q9-9 16 0q7-9 16 0m12 22q7-7 12 0q5-7 12 0') +
      shape('#5bb98c', 'M220 152q50-44 100-22q40-6 70 22') +
      shape('#fff', 'M276 128l5-48h12l5 48M562 146v-48l30 48m-34 0v-38l-20 38') +
      shape('#f25c54', 'M277 114l1-12h18l1 12M277 82l10-16 10 16') +
      shape('#1596cf', 'M0 150h1200v102H0') +
      shape('#f25c54', 'M534 149h62l-11 11h-42') +
      line('#fff6', 3, 'M20 168h1160m-40 14H40', '26 70 10 50'),
  ),
  layer(
    120,
    shape('#fff', 'M0 197q30-12 60 0t60 0v55H0') + shape('#3fd0d4', 'M0 203q30-14 60 0t60 0v49H0'),
  ),
  layer(
    1000,
    shape('#fbe7b8', 'M0 232q125-22 250 0t250 0 250 0 250 0v20H0') +
      repeated(
        'p',
        line('#a8703c', 13, 'M90 242q-6-80 24-146') +
          shape(
            '#1f9d5c',
            'M114 96q-44-34-84 16q44-20 84-16q-50 0-56 56q20-38 56-56q46 10 54 58q8-58-54-58q46-6 86 16q-34-52-86-16q24-32 62-36q-50-18-62 36q-10-52-60-38q40 8 60 38',
          ) +
          discs('#6b4423', 14, '107 104', '121 105'),
        'matrix(-.8 0 0 .8 790 48)',
      ) +
      `<defs><g id="h">${line('#fff', 6, 'M-3 198l30-25 30 25')}${shape('#fff', 'M18 246v-38h18v38M5 246v-44h5v44m34 0v-44h5v44')}</g></defs>` +
      hut(340, '#f25c54') +
      hut(406, '#ffbe2e') +
      hut(472, '#2b7fd4'),
  ),
];

const space = [
  layer(
    1200,
    '<linearGradient id="g" x2="0" y2="1"><stop stop-color="#2a1480" stop-opacity=".3"/><stop offset=".8" stop-color="#a33fd0" stop-opacity=".9"/></linearGradient>' +
      shape('url(#g)', 'M0 0h1200v252H0') +
      line(
        '#fff',
        2.5,
        'M9 20l300 130 200-140 330 150 350-140M9 150 260 9l390 150L930 9l260 150',
        '0 47 0 83',
      ) +
      repeated(
        's',
        shape('#ffe9a3', 'M90 50q0 11 11 11q-11 0-11 11q0-11-11-11q11 0 11-11'),
        'translate(340 -20)',
        'translate(450 50)',
        'translate(760 0)',
        'translate(1010 30)',
      ) +
      discs('#ff9d6c', 88, '680 76') +
      line('#e8705a', 8, 'M645 64l58-16M655 104l62-18') +
      line('#ffe2b8', 7, 'M635 76c-90 44 50 34 100 0q44-32-15-22') +
      discs('#6cf3', 70, '270 70') +
      discs('#3d9bf0', 56, '270 70') +
      line('#6fdc9a', 11, 'M256 60l10-6-2 16M280 76l7-6m-8 16h-3'),
  ),
  layer(
    700,
    shape('#33257a', 'M0 200l70-58 40 30 60-54 90 86 60-40 50 22 70-56 80 64 70-44 110 50v52H0') +
      shape(
        '#4d3aa3',
        'M70 142l-8 60-62-2M170 118l-14 84-46-30M440 130l-10 76-60-20M590 150l-6 54-64-10',
      ),
  ),
  layer(
    1000,
    shape('#8fe9ff66', 'M110 236a70 70 0 0 1 140 0M290 236a44 44 0 0 1 88 0') +
      line(
        '#c9f4ff',
        3,
        'M110 236a70 70 0 0 1 140 0M146 236c0-93 68-93 68 0M121 200h118M290 236a44 44 0 0 1 88 0M334 192v-34',
      ) +
      line('#d9dcf5', 16, 'M250 226h40') +
      discs('#ff5f8f', 11, '334 156') +
      shape('#ff5f8f', 'M742 176l-22 30v30l26-20h28l26 20v-30l-22-30') +
      shape('#f4f5ff', 'M744 220q-18-76 16-118q34 42 16 118') +
      shape('#ff5f8f', 'M744 130q6-16 16-28q10 12 16 28') +
      discs('#3d9bf0', 19, '760 156') +
      shape(
        '#8481b8',
        'M0 234q125-16 250 0t250 0 250 0 250 0v18H0M490 236l22-26q38 10 76 0l22 26',
      ) +
      line('#ffd76a', 6, 'M130 240h240', '0 20'),
  ),
];

const jungle = [
  layer(
    1200,
    discs('#fff6', 110, '420 84') +
      discs('#fff3a6', 74, '420 84') +
      shape(
        '#8fd6b8',
        'M0 170q90-130 190-30q90-60 190 20q110-10 170-70h130q70 20 130 70q110-130 220-20q80-20 170 30v82H0',
      ) +
      shape('#e3fbff', 'M596 90h40l10 162h-60') +
      line('#8fdcf0', 3, 'M604 100l-3 100m15-84v90m12-108 3 100', '26 14'),
  ),
  layer(
    480,
    discs(
      '#58bd83',
      96,
      '0 212',
      '66 196',
      '136 188',
      '204 208',
      '276 220',
      '344 198',
      '412 204',
      '480 212',
    ) + line('#36a069', 64, 'M0 238h490', '0 48'),
  ),
  layer(
    960,
    repeated(
      't',
      shape('#7a4e2d', 'M104 252q26-30 22-160l-44-50 14-8 42 36 40-40 14 10-40 54q-4 130 26 158') +
        line('#2c8a4a', 4, 'M40 30q-8 60 4 104M200 40q60 100 150-24') +
        line('#63c74d', 11, 'M38 64q-1 40 6 70M216 62q56 50 112-20', '3 22') +
        discs('#17703f', 96, '60 12', '140 6', '220 12'),
      'matrix(-1 0 0 1 880 0)',
    ) +
      line('#1f8549', 56, 'M0 0h970', '0 48') +
      repeated(
        'f',
        shape(
          '#17703f',
          'M280 252q-50-4-62-44q44 4 62 44q-34-40-16-78q26 30 16 78q4-52 40-66q0 44-40 66q26-34 64-26q-20 28-64 26',
        ) +
          line('#ff6b8b', 13, 'M250 226a9 9 0 1 0 .1 0', '0 11.3') +
          discs('#ffe066', 11, '250 235'),
        'matrix(-.8 0 0 .8 720 50)',
        'translate(590 0)',
      ),
  ),
];

/** Each as the attribute `backdrop` takes it, farthest first. */
export const backdrops = {
  beach: beach.join(', '),
  space: space.join(', '),
  jungle: jungle.join(', '),
};
