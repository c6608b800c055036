<?php
/** [arcade game="snake" size="16"] */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const DOUBLE_QUOTE = '(?:["“”„«»″]|&(?:quot|[lr]dquo|bdquo|[lr]aquo|Prime|\#0*(?:34|171|187|822[0-2]|8243));)';
const SINGLE_QUOTE = '(?:[\'‘’‚′]|&(?:apos|[lr]squo|sbquo|prime|\#0*(?:39|821[6-8]|8242));)';

/**
 * Between two straight quotes, a value may hold any other quote. Otherwise it ends at a quote of its
 * kind that ends a word.
 */
const QUOTED_VALUE = '(?|
	" ([^"]*) " (?=\s|$) |
	' . DOUBLE_QUOTE . ' (.*?) ' . DOUBLE_QUOTE . ' (?=\s|$) |
	' . SINGLE_QUOTE . ' (.*?) ' . SINGLE_QUOTE . ' (?=\s|$)
)';

/** A name, then maybe a value. */
const ATTRIBUTE_PATTERN = '/([\w-]+)(\s*=\s*(?|' . QUOTED_VALUE . '|(\S*)))?/xsu';

function register_shortcode(): void {
	add_shortcode( 'arcade', __NAMESPACE__ . '\render_shortcode' );
	foreach ( LEVELS_SHORTCODES as $tag ) {
		add_shortcode( $tag, __NAMESPACE__ . '\render_levels_shortcode' );
	}
	add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_as_typed', 10, 4 );
}

/** WordPress splits a value in curly quotes at its spaces, so this reads the original text. */
function render_as_typed( $output, $tag, $parsed, $parts ) {
	if ( false !== $output ) {
		return $output;
	}
	if ( in_array( $tag, LEVELS_SHORTCODES, true ) ) {
		return render_levels_shortcode( read_attributes( $parts[3] ), $parts[5] ?? '', $tag );
	}
	return 'arcade' === $tag ? render_shortcode( read_attributes( $parts[3] ) ) : false;
}

/** Entities in a value are left as they are: it goes back into HTML, where the browser reads them. */
function read_attributes( string $text ): array {
	// By now line breaks are tags, and the editor may have made spaces non-breaking.
	$text = preg_replace( '#<br\s*/?>\n?|</p>\n?|<p>#i', "\n", $text );
	$text = str_replace( array( "\u{A0}", '&nbsp;', '&#160;' ), ' ', $text );
	preg_match_all( ATTRIBUTE_PATTERN, quote_dates( unlink_server_addresses( $text ) ), $found, PREG_SET_ORDER );

	$attributes = array();
	foreach ( $found as $parts ) {
		if ( ! isset( $parts[2] ) && find_game( $parts[1] ) ) {
			$attributes['game'] = $parts[1];
		} else {
			$attributes[ with_server_hyphens( strtolower( $parts[1] ) ) ] = $parts[3] ?? '';
		}
	}
	return $attributes;
}

/** `food="red"` is as likely meant for the apple's colour as `snake="red"` is for the snake's. */
function with_colours_named( array $game, array $given ): array {
	foreach ( $game['looks'] as $look ) {
		$short = str_replace( '--arcade-', '', $look['property'] );
		if ( $short !== $look['name'] && css_colour( plain_value( $given[ $short ] ?? '' ) ) ) {
			$given += array( $look['name'] => $given[ $short ] );
			unset( $given[ $short ] );
		}
	}
	return $given;
}

function render_shortcode( $attributes ): string {
	$attributes = with_switches_on( text_values( (array) $attributes ) );
	$name       = $attributes['game'] ?? 'snake';
	$game       = find_game( $name );
	if ( ! $game ) {
		return unknown_game_note( $name );
	}

	$layout = read_layout( $attributes );
	$given  = with_colours_named( $game, array_diff_key( $attributes, $layout, array( 'game' => '' ) ) );
	return sprintf(
		'<div class="wp-block-arcade-elements-game%s" style="%s"%s>%s</div>%s%s',
		alignment_class( $layout ),
		esc_attr( wrapper_style( $layout ) ),
		level_mark( $game, $layout ),
		game_element( $game, $given, $layout, open_pack() ),
		unknown_attributes_note( $game, array_keys( $given ), LAYOUT_NAMES ),
		unusable_values_notes( $game, $given, $layout, open_pack() ) . missing_switch_note( $given )
	);
}

function unknown_attributes_note( array $game, array $names, array $layout_names ): string {
	$allowed = array_merge( attribute_names( $game ), look_names( $game ), $layout_names, leaderboard_names(), prize_names() );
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
