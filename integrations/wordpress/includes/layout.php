<?php
/** A game's width and alignment, as inline styles, so that the plugin needs no style sheet. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const ALIGNMENTS = array( 'left', 'center', 'right' );

/** A width as CSS, where a bare number is pixels. Null for anything but a plain length. */
function css_width( string $width ): ?string {
	if ( ! preg_match( '/^\s*([1-9]\d*(?:\.\d+)?)\s*(px|%|r?em)?\s*$/i', $width, $parts ) ) {
		return null;
	}
	$unit = strtolower( $parts[2] ?? 'px' );
	// Half of a phone's width is too little to play in.
	return '%' === $unit ? "max({$parts[1]}%,280px)" : $parts[1] . $unit;
}

function floats( string $align ): bool {
	return 'left' === $align || 'right' === $align;
}

/** A float is as wide as its content, so the wrapper is what must take the width and the limit. */
function wrapper_style( string $width, string $align ): string {
	$width = css_width( $width );
	return floats( $align ) ? 'max-width:100%' . ( $width ? ";width:$width" : '' ) : '';
}

/** Holds the game's place until its script has loaded. */
function element_style( array $game, string $width, string $align ): string {
	$width = css_width( $width );
	return $game['style']
		. ( $width ? ';width:' . ( floats( $align ) ? '100%' : $width ) : '' )
		. ( 'center' === $align ? ';margin-inline:auto' : '' )
		. ( floats( $align ) ? ';margin-bottom:1em' : '' );
}
