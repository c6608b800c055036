<?php
/** The HTML of a game, for both the block and the shortcode. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Later content filters would run a shortcode in brackets and turn a line break into a tag. */
function escape_value( string $value ): string {
	$entities = array(
		'['  => '&#91;',
		']'  => '&#93;',
		"\r" => '',
		"\n" => '&#10;',
	);
	return strtr( esc_attr( $value ), $entities );
}

/**
 * Returns a game's element and queues its scripts. Only the game's own attributes get through;
 * the element checks their values itself.
 */
function game_element( array $game, array $given, string $width, string $align ): string {
	$known      = array_intersect_key( $given, array_flip( attribute_names( $game ) ) );
	$attributes = array_map( 'strval', array_filter( $known, 'is_scalar' ) );
	if ( empty( $attributes['lang'] ) ) {
		unset( $attributes['lang'] );
	}
	enqueue_scripts( $game, $attributes['lang'] ?? get_bloginfo( 'language' ) );

	$attributes['style'] = element_style( $game, $width, $align );

	$markup = '';
	foreach ( $attributes as $name => $value ) {
		$markup .= sprintf( ' %s="%s"', $name, escape_value( $value ) );
	}
	/* translators: %s: the name of a game. */
	$fallback = __( 'Open this page in a browser with JavaScript on to play %s.', 'arcade-elements' );
	$fallback = esc_html( sprintf( $fallback, $game['title'] ) );
	return "<{$game['tag']}$markup>$fallback</{$game['tag']}>";
}

/** A mistake is shown to people who can put it right, and hidden from visitors. */
function note_for_editors( string $message ): string {
	if ( ! current_user_can( 'edit_posts' ) ) {
		return '';
	}
	return sprintf(
		'<p class="arcade-elements-note"><strong>%s</strong> %s</p>',
		esc_html__( 'Only editors see this:', 'arcade-elements' ),
		escape_value( $message )
	);
}

function unknown_game_note( string $name ): string {
	$names = array_column( array_column( catalog()['games'], 'names' ), 0 );
	/* translators: 1: what was typed, 2: a list of names. */
	$message = __( 'There is no game "%1$s". Allowed: %2$s.', 'arcade-elements' );
	return note_for_editors( sprintf( $message, $name, implode( ', ', $names ) ) );
}
