<?php
/** A game's colours, corners and font, as custom properties. It reads them as the catalogue's look.ts does. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

function look_names( array $game ): array {
	return array_column( $game['looks'], 'name' );
}

function css_pixels( string $text, int $low, int $high ): ?string {
	$usable = preg_match( '/^(\d{1,9}) ?(?:px)?$/iD', $text, $parts ) && $parts[1] >= $low && $parts[1] <= $high;
	return $usable ? (int) $parts[1] . 'px' : null;
}

function css_font( string $text ): ?string {
	$names = array();
	// Quotes are put back only where needed, so that none can be left open.
	foreach ( explode( ',', str_replace( array( '"', "'", '‘', '’', '“', '”' ), '', $text ) ) as $name ) {
		$name = trim( $name );
		if ( ! preg_match( '/^[\p{L}0-9 _.+-]+$/uD', $name ) ) {
			return null;
		}
		$names[] = preg_match( '/^[a-z-]{2,}$/iD', $name ) ? $name : "'$name'";
	}
	return implode( ', ', $names );
}

/** Null for a value that cannot be used. */
function css_look( array $look, string $text ): ?string {
	switch ( $look['kind'] ) {
		case 'pixels':
			return css_pixels( $text, ...$look['range'] );
		case 'font':
			return css_font( $text );
		default:
			return css_colour( $text );
	}
}

/** Each look that has a value, with what was `typed` and its `css`. */
function given_looks( array $game, array $given ): array {
	$looks = array();
	foreach ( $game['looks'] as $look ) {
		$typed = $given[ $look['name'] ] ?? '';
		$text  = plain_value( $typed );
		if ( '' !== $text ) {
			$css     = css_look( $look, $text );
			$looks[] = $look + compact( 'typed', 'css' );
		}
	}
	return $looks;
}

function look_style( array $game, array $given ): string {
	$style = '';
	foreach ( given_looks( $game, $given ) as $look ) {
		$style .= $look['css'] ? ";{$look['property']}:{$look['css']}" : '';
	}
	return $style;
}

function look_notes( array $game, array $given ): string {
	$notes = '';
	foreach ( given_looks( $game, $given ) as $look ) {
		$notes .= $look['css'] ? '' : unusable_value_note( $look['name'], $look['typed'], $look['allowed'] );
	}
	return $notes;
}
