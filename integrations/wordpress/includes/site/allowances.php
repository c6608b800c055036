<?php
/** Bounds what each network address may ask and store, so that none can spoil the site for the others. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** A proxy on the host's own network says whom it heard from. Anyone else could say anything. */
function client_address(): string {
	$peer      = sanitize_text_field( wp_unslash( $_SERVER['REMOTE_ADDR'] ?? '' ) );
	$forwarded = sanitize_text_field( wp_unslash( $_SERVER['HTTP_X_FORWARDED_FOR'] ?? '' ) );
	foreach ( array( $peer, ...array_reverse( wp_parse_list( $forwarded ) ) ) as $hop ) {
		// Some proxies add the port.
		$address = preg_replace( '/^\[(.*)\](?::\d+)?$|^(?:::ffff:)?([\d.]+)(?::\d+)?$/iD', '$1$2', $hop );
		if ( filter_var( $address, FILTER_VALIDATE_IP, FILTER_FLAG_NO_PRIV_RANGE | FILTER_FLAG_NO_RES_RANGE ) ) {
			return $address;
		}
	}
	return $peer;
}

/** One IPv6 client has a whole /64 to itself. */
function client_network(): string {
	$address = client_address();
	return filter_var( $address, FILTER_VALIDATE_IP ) ? substr( inet_pton( $address ), 0, 8 ) : '';
}

/** False once more than `$limit` has been spent within `$seconds`. It belongs in a `write`. */
function spend( string $id, int $limit, int $seconds, int $spent = 1 ): bool {
	$ends = time() + $seconds;
	insert( 'allowances', compact( 'id', 'spent', 'ends' ), 'spent = spent + VALUES(spent)' );
	return number( 'SELECT spent FROM {allowances} WHERE id = %s', $id ) <= $limit;
}

/** No address is stored, but only a hash with a secret key, for a day at most. */
function client_spends( string $what, int $limit, int $seconds, int $spent = 1 ): bool {
	return spend( secret_digest( "$what " . client_network() ), $limit, $seconds, $spent );
}

/** Every change that a visitor asks for counts, whatever comes of it. */
function count_post(): void {
	$is_allowed = write(
		function (): bool {
			run( 'DELETE FROM {allowances} WHERE ends <= %d', time() );
			make_room();
			return client_spends( 'posts', POSTS_A_MINUTE, MINUTE_IN_SECONDS );
		}
	);
	if ( ! $is_allowed ) {
		/* translators: %d: a number. */
		refuse( 'rate', sprintf( __( 'Too many requests: the limit is %d posts a minute.', 'arcade-elements' ), POSTS_A_MINUTE ) );
	}
}
