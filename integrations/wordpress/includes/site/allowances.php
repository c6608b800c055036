<?php
/** Bounds what each network address may ask and store, so that none can spoil the site for the others. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** False once more than `$limit` has been spent within `$seconds`. It belongs in a `write`. */
function spend( string $id, int $limit, int $seconds, int $spent = 1 ): bool {
	$ends = time() + $seconds;
	insert( 'allowances', compact( 'id', 'spent', 'ends' ), 'spent = spent + VALUES(spent)' );
	return number( 'SELECT spent FROM {allowances} WHERE id = %s', $id ) <= $limit;
}

function forget_allowances(): void {
	run( 'DELETE FROM {allowances} WHERE ends <= %d', time() );
}

/** No address is stored, but only a hash with a secret key, until its allowance has ended. */
function client_spends( string $what, int $limit, int $seconds, int $spent = 1 ): bool {
	return spend( secret_digest( "$what " . client_network() ), $limit, $seconds, $spent );
}

/** Every change that a visitor asks for counts, whatever comes of it. */
function count_post(): void {
	$is_allowed = write(
		function (): bool {
			forget_allowances();
			make_room();
			return client_spends( 'posts', POSTS_A_MINUTE, MINUTE_IN_SECONDS );
		}
	);
	if ( ! $is_allowed ) {
		/* translators: %d: a number. */
		refuse( 'rate', sprintf( __( 'Too many requests: the limit is %d posts a minute.', 'arcade-elements' ), POSTS_A_MINUTE ) );
	}
}
