// The editor's copy of includes/layout.php.
const LENGTH = /^([1-9]\d*(?:\.\d+)?)(px|%|r?em)?$/i;

/** The styles of a game's wrapper, for React, and of its element, as an attribute. */
export function layoutOf(game, typedWidth, align) {
  const [, amount, unit = 'px'] = LENGTH.exec(typedWidth) ?? [];
  const width = amount && (unit === '%' ? `max(${amount}%,280px)` : amount + unit);
  const floats = align === 'left' || align === 'right';
  const rules = [
    game.style,
    width && `width:${floats ? '100%' : width}`,
    align === 'center' && 'margin-inline:auto',
    floats && 'margin-bottom:1em',
  ];
  return {
    wrapper: floats ? { width, maxWidth: '100%' } : {},
    game: rules.filter(Boolean).join(';'),
  };
}
