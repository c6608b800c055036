<?php
/** Who a request is from: a guest by their browser’s token, or a member by a JWT that the site signed. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** A JWT lasts for one to two of these. It is the same all through one, so asking again redraws nothing. */
const MEMBER_TERM = 12 * HOUR_IN_SECONDS;

function base64url( string $bytes ): string {
	// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_encode -- A JWT is written so.
	return rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
}

function signed( string $body, string $secret ): string {
	return "$body." . base64url( hash_hmac( 'sha256', $body, $secret, true ) );
}

function member_jwt( \WP_User $user, string $secret ): string {
	$payload = array(
		'sub'  => (string) $user->ID,
		'name' => member_name( $user ),
		'exp'  => ( intdiv( time(), MEMBER_TERM ) + 2 ) * MEMBER_TERM,
	);
	return signed( base64url( '{"alg":"HS256","typ":"JWT"}' ) . '.' . base64url( wp_json_encode( $payload ) ), $secret );
}

/** Not the one that the owner shares with a server. */
function own_member_secret(): string {
	return wp_hash( 'arcade-elements member ' . get_current_blog_id() );
}

function read_member( string $jwt ): \WP_User {
	list( $header, $payload ) = explode( '.', $jwt );
	if ( ! hash_equals( signed( "$header.$payload", own_member_secret() ), $jwt ) ) {
		refuse( 'member', __( 'The member’s JWT is not signed by this site.', 'arcade-elements' ) );
	}
	// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_decode -- A JWT is written so.
	$said = json_decode( base64_decode( strtr( $payload, '-_', '+/' ) ) );
	$user = $said->exp > time() ? get_userdata( (int) $said->sub ) : false;
	if ( ! $user ) {
		refuse( 'member', __( 'The member’s JWT has expired.', 'arcade-elements' ) );
	}
	return $user;
}

/** No token has a space, so no guest can be this player. */
function player_of_user( int $user_id ): string {
	return digest( "member $user_id" );
}

/** The token itself is never stored, so a copy of the database lets no one be a player. */
function guest_with( string $token ): string {
	if ( ! preg_match( '/^[\w-]{20,200}$/D', $token ) ) {
		refuse( 'token', __( 'Send "Authorization: Bearer" and a token of 20 to 200 letters or digits.', 'arcade-elements' ) );
	}
	return digest( $token );
}

/** The elements use a header of their own, since many hosts drop `Authorization`. */
function bearer_of( \WP_REST_Request $request ): string {
	$header = $request->get_header( MARK ) ?? $request->get_header( 'authorization' ) ?? '';
	return preg_match( '/^Bearer +(\S+)/i', $header, $found ) ? $found[1] : '';
}

/** The `player`, and the `user` if they are a member. */
function caller_of( \WP_REST_Request $request ): array {
	$bearer = bearer_of( $request );
	$user   = str_contains( $bearer, '.' ) ? read_member( $bearer ) : null;
	$player = $user ? player_of_user( $user->ID ) : guest_with( $bearer );
	return compact( 'player', 'user' );
}

/** Guests can still read, and remove their scores. */
function check_admitted( array $caller ): void {
	if ( ! $caller['user'] && ! site_settings()['guests'] ) {
		refuse( 'members', __( 'This is for the site’s members. Please sign in.', 'arcade-elements' ) );
	}
}
