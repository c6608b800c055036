<?php
/** The tab with the settings, which only an administrator has. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** As the Node server requires. */
const SHORTEST_SECRET = 32;

/** Each with its heading, its input's type and its help. */
function setting_fields(): array {
	/* translators: %s: a size, such as 2 MB. */
	$room = sprintf( __( 'In megabytes. Visitors’ scores and claims now take %s. When they reach this, old lines that no tab shows are deleted first.', 'arcade-elements' ), size_format( bytes_stored() ) );
	return array(
		'guests'        => array( __( 'Guests', 'arcade-elements' ), 'checkbox', __( 'Let visitors who are not signed in join the lists and win codes', 'arcade-elements' ) ),
		'codes_a_day'   => array( __( 'Codes a day', 'arcade-elements' ), 'number', __( 'The most that one network address gets from one list of codes. Raise it for a school or an office.', 'arcade-elements' ) ),
		'megabytes'     => array( __( 'Room', 'arcade-elements' ), 'number', $room ),
		'server'        => array( __( 'Your own server', 'arcade-elements' ), 'text', __( 'Only if you run the Node server, such as https://scores.example.com. Its lists and prizes then know your members.', 'arcade-elements' ) ),
		'member_secret' => array( __( 'Its member secret', 'arcade-elements' ), 'password', __( 'The same as that server’s --member-secret.', 'arcade-elements' ) ),
		'delete_data'   => array( __( 'Deleting the plugin', 'arcade-elements' ), 'checkbox', __( 'Also delete all scores, codes and claims', 'arcade-elements' ) ),
	);
}

function draw_settings(): void {
	// What was refused is shown again, to be put right.
	$values = ( get_transient( news_key() . '_typed' ) ?: array() ) + site_settings();
	delete_transient( news_key() . '_typed' );
	printf( '<form method="post" action="%s">', esc_url( admin_url( 'admin-post.php' ) ) );
	draw_html( deed_fields( 'settings' ) );
	echo '<table class="form-table" role="presentation">';
	foreach ( setting_fields() as $name => list( $heading, $type, $help ) ) {
		if ( 'checkbox' === $type ) {
			printf(
				'<tr><th>%s</th><td><label><input type="checkbox" name="%s"%s> %s</label></td></tr>',
				esc_html( $heading ),
				esc_attr( $name ),
				checked( (bool) $values[ $name ], true, false ),
				esc_html( $help )
			);
		} else {
			printf(
				'<tr><th><label for="%1$s">%2$s</label></th><td><input id="%1$s" name="%1$s" type="%3$s" value="%4$s" %5$s aria-describedby="%1$s-help"><p class="description" id="%1$s-help">%6$s</p></td></tr>',
				esc_attr( $name ),
				esc_html( $heading ),
				esc_attr( $type ),
				esc_attr( $values[ $name ] ),
				'number' === $type ? 'class="small-text" min="1" max="100000" required' : 'class="regular-text" autocomplete="new-password"',
				esc_html( $help )
			);
		}
	}
	echo '</table>';
	submit_button();
	echo '</form>';
}

function mistake_in_settings( array $settings ): ?string {
	if ( '' !== $settings['server'] && ! is_server_address( $settings['server'] ) ) {
		/* translators: %s: what was typed. */
		return sprintf( __( '"%s" is not a server’s address. A site on https needs a server on https.', 'arcade-elements' ), clip( $settings['server'] ) );
	}
	if ( ( '' === $settings['server'] ) !== ( '' === $settings['member_secret'] ) ) {
		return __( 'To sign members for a server, give both its address and its secret.', 'arcade-elements' );
	}
	if ( '' !== $settings['server'] && strlen( $settings['member_secret'] ) < SHORTEST_SECRET ) {
		/* translators: %d: a number. */
		return sprintf( __( 'The member secret needs at least %d characters.', 'arcade-elements' ), SHORTEST_SECRET );
	}
	return null;
}

/** Gives the news of it. */
function save_settings( array $form ): array {
	$count    = fn( string $name ): int => max( 1, min( 100000, (int) text_in( $form, $name ) ) );
	$settings = array(
		'guests'        => isset( $form['guests'] ),
		'codes_a_day'   => $count( 'codes_a_day' ),
		'megabytes'     => $count( 'megabytes' ),
		'server'        => unquoted_value( text_in( $form, 'server' ) ),
		// Any `&` in it is itself.
		'member_secret' => unquoted_value( str_replace( '&', '&amp;', text_in( $form, 'member_secret' ) ) ),
		'delete_data'   => isset( $form['delete_data'] ),
	);
	$mistake  = mistake_in_settings( $settings );
	if ( $mistake ) {
		set_transient( news_key() . '_typed', $settings, MINUTE_IN_SECONDS );
		return array( 'error', $mistake );
	}
	update_option( SETTINGS_OPTION, $settings, true );
	return array( 'success', __( 'The settings are saved.', 'arcade-elements' ) );
}
