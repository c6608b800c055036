<?php
/** An e-mail address, from whatever it was typed or pasted as. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** An East Asian keyboard types digits and marks in a wide form. */
function narrowed( string $text ): string {
	$narrow = fn( array $wide ): string => chr( hexdec( substr( wp_json_encode( $wide[0] ), 5, 2 ) ) + 0x20 );
	return (string) preg_replace_callback( '/[\x{FF01}-\x{FF5E}]/u', $narrow, $text );
}

/** Such as `Ada <ada@example.com>`. */
function read_email( string $typed ): string {
	$bare  = preg_match( '/<([^<>]*)>/', $typed, $inside ) ? $inside[1] : $typed;
	$email = strlen( $typed ) > 1000 ? '' : unquoted_value( narrowed( $bare ) );
	$email = preg_replace( array( '/^mailto:|[.,;]+$/iD', '/ *@ */' ), array( '', '@' ), $email );
	$email = preg_replace_callback( '/@.*/', fn( array $domain ): string => strtolower( $domain[0] ), $email );
	$label = '[\p{L}\p{M}\p{N}-]';
	if ( script_length( $email ) > 254 || ! preg_match( "/^[^\\p{C}\\p{Z}<>(),;:@\"]{1,64}@(?:{$label}++\\.)+{$label}{2,}$/uD", $email ) ) {
		refuse( 'email', __( 'That is not an e-mail address.', 'arcade-elements' ) );
	}
	return $email;
}

/** The same for all the spellings that reach one inbox. It is stored, so it never changes. */
function mailbox_of( string $email ): string {
	list( $user, $domain ) = explode( '@', strtolower( $email ), 2 ) + array( '', '' );
	$untagged              = preg_replace( '/(?<=.)\+.*/', '', $user );
	$is_gmail              = preg_match( '/^g(oogle)?mail\.com$/D', $domain );
	return secret_digest( $is_gmail ? 'mailbox ' . str_replace( '.', '', $untagged ) . '@gmail.com' : "mailbox $untagged@$domain" );
}
