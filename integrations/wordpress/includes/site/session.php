<?php
/** Tells a browser who is signed in. A cached page is shown to everyone, so the page itself never does. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const SESSION_ACTION = 'arcade_elements_session';

/** On an element that is to be given a member. */
const MEMBER_MARK = 'data-for-members';

function enqueue_session(): void {
	$handle = HANDLE_PREFIX . 'session';
	if ( wp_script_is( $handle ) ) {
		return;
	}
	enqueue_script( 'session' );
	$session = array(
		'address'  => wp_make_link_relative( admin_url( 'admin-ajax.php?action=' . SESSION_ACTION ) ),
		// Only a hint, which saves the site a request for each reader who does not play.
		'isLikely' => is_user_logged_in(),
	);
	wp_add_inline_script( $handle, 'var arcadeElementsSession = ' . wp_json_encode( $session, JSON_HEX_TAG ) . ';', 'before' );
}

/** An editor's browser checks what waits, on whichever page they open. */
function enqueue_checks(): void {
	if ( current_user_can( DESK_CAPABILITY ) && has_work() ) {
		enqueue_session();
	}
}

/** For the attributes of a list or a prize. Only the script can tell if an address is the owner's server. */
function member_attributes( string $src ): array {
	if ( own_server() !== $src && ! site_settings()['member_secret'] ) {
		return array();
	}
	enqueue_session();
	return array( MEMBER_MARK => '' );
}

/** A JWT for each server, by its address. No other is signed for, since any Author can name one. */
function member_jwts( \WP_User $user ): array {
	$settings = site_settings();
	$jwts     = array( own_server() => member_jwt( $user, own_member_secret() ) );
	if ( $settings['server'] && $settings['member_secret'] ) {
		$jwts[ $settings['server'] ] = member_jwt( $user, $settings['member_secret'] );
	}
	return $jwts;
}

/** It changes nothing, so it needs no nonce. Unlike the REST API, admin-ajax lets no other site read the answer. */
function answer_session(): void {
	$session = is_user_logged_in() ? array( 'members' => member_jwts( wp_get_current_user() ) ) : array();
	if ( current_user_can( DESK_CAPABILITY ) && has_work() ) {
		$session['desk'] = array(
			'address' => own_server() . '/v1/desk/checks',
			'nonce'   => wp_create_nonce( 'wp_rest' ),
			// A worker must come from the page's own origin.
			'worker'  => wp_make_link_relative( script_url( 'checker' ) ),
			'rules'   => array_column( games(), 'rules' ),
		);
	}
	wp_send_json( (object) $session );
}
