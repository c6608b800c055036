<?php
/** What the plugin says about mistakes in a block or a shortcode. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** A mistake is shown to people who can put it right, and hidden from visitors. */
function note_for_editors( string $message ): string {
	if ( ! current_user_can( 'edit_posts' ) ) {
		return '';
	}
	// Outside `code`, WordPress would change the quotes and dashes of what was typed.
	return sprintf(
		'<p class="arcade-elements-note"><strong>%s</strong> <code>%s</code></p>',
		esc_html__( 'Only editors see this:', 'arcade-elements' ),
		escape_value( $message )
	);
}

function unknown_game_message( string $name, array $names ): string {
	/* translators: 1: what was typed, 2: a list of names. */
	return sprintf( __( 'There is no game "%1$s". Allowed: %2$s.', 'arcade-elements' ), $name, implode( ', ', $names ) );
}

function unknown_game_note( string $name ): string {
	$names = array_column( array_column( games(), 'names' ), 0 );
	return note_for_editors( implode( ' ', array( unknown_game_message( $name, $names ), ...array_values( added_games()['problems'] ) ) ) );
}

function unusable_value_message( string $name, string $value, string $allowed ): string {
	/* translators: 1: the name of a setting, 2: what was typed, 3: what it may be. */
	$message = __( '%1$s="%2$s" cannot be used. Allowed: %3$s.', 'arcade-elements' );
	return sprintf( $message, $name, $value, $allowed );
}

function unusable_value_note( string $name, string $value, string $allowed ): string {
	return note_for_editors( unusable_value_message( $name, $value, $allowed ) );
}
