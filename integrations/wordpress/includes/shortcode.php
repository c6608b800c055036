<?php
/** [arcade game="snake" size="16"] */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** A name, then maybe a value. A quoted one ends at a quote of its kind that ends a word. */
const ATTRIBUTE_PATTERN = '/([\w-]+)(\s*=\s*(?|
	["“”„«»″] (.*?) ["“”„«»″] (?=\s|$) |
	[\'‘’‚′]  (.*?) [\'‘’‚′]  (?=\s|$) |
	(\S*)
))?/xsu';

function register_shortcode(): void {
	add_shortcode( 'arcade', __NAMESPACE__ . '\render_shortcode' );
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_as_typed', 10, 4 );
}

/** WordPress splits a value in curly quotes at its spaces, so this reads the original text. */
function render_as_typed( $output, $tag, $parsed, $parts ) {
	if ( 'arcade' !== $tag || false !== $output ) {
		return $output;
	}
	return render_shortcode( read_attributes( $parts[3] ) );
}

function read_attributes( string $text ): array {
	// By now line breaks are tags, and the editor may have written quotes and spaces as entities.
	$text = preg_replace( '#<br\s*/?>|</?p>#i', "\n", $text );
	$text = html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	preg_match_all( ATTRIBUTE_PATTERN, str_replace( "\u{A0}", ' ', $text ), $found, PREG_SET_ORDER );

	$attributes = array();
	foreach ( $found as $parts ) {
		if ( ! isset( $parts[2] ) && find_game( $parts[1] ) ) {
			$attributes['game'] = $parts[1];
		} else {
			$attributes[ strtolower( $parts[1] ) ] = $parts[3] ?? '';
		}
	}
	return $attributes;
}

function render_shortcode( $attributes ): string {
	$layout = array(
		'game'  => 'snake',
		'width' => '',
		'align' => '',
	);
	$given  = array_diff_key( (array) $attributes, $layout );
	$layout = shortcode_atts( $layout, $attributes );
	$game   = find_game( $layout['game'] );
	if ( ! $game ) {
		return unknown_game_note( $layout['game'] );
	}

	$align = strtolower( trim( $layout['align'] ) );
	return sprintf(
		'<div class="wp-block-arcade-elements-game%s">%s</div>%s',
		in_array( $align, ALIGNMENTS, true ) ? " align$align" : '',
		game_element( $game, $given, $layout['width'], $align ),
		unknown_attributes_note( $game, array_keys( $given ) )
	);
}

function unknown_attributes_note( array $game, array $names ): string {
	$allowed = array_merge( attribute_names( $game ), array( 'width', 'align' ) );
	$unknown = array_diff( $names, $allowed );
	if ( ! $unknown ) {
		return '';
	}
	/* translators: 1: the name of a game, 2: what was typed, 3: a list of names. */
	$message = __( '%1$s has no setting "%2$s". Allowed: %3$s.', 'arcade-elements' );
	return note_for_editors(
		sprintf( $message, $game['title'], implode( '", "', $unknown ), implode( ', ', $allowed ) )
	);
}
