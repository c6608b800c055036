<?php
/** Queries of the plugin’s own tables, which are written as {lines}. A query that fails throws. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

// phpcs:disable WordPress.DB.PreparedSQL, WordPress.DB.DirectDatabaseQuery, PluginCheck.Security.DirectDB -- Every value goes through prepare(), and no answer may be stale.

/** The allowance that counts what is stored. Each change locks it, and so waits for the one before. */
const ROOM = 'room';

/** The start of a SHA-256. Stored ids are made by it, so it never changes. */
function digest( string $text, int $length = 24 ): string {
	return substr( hash( 'sha256', $text ), 0, $length );
}

/** As `digest`, but no one outside can work it out. Unlike WordPress's salts, its key is never changed. */
function secret_digest( string $text ): string {
	return substr( hash_hmac( 'sha256', $text, (string) get_option( KEY_OPTION ) ), 0, 24 );
}

function with_table_names( string $sql ): string {
	global $wpdb;
	return preg_replace( '/\{([a-z]+)\}/', "{$wpdb->prefix}arcade_$1", $sql );
}

/**
 * Gives the number of rows that it changed.
 *
 * @param int|string ...$values For the placeholders.
 */
function run( string $sql, ...$values ): int {
	global $wpdb;
	$sql = with_table_names( $sql );
	// WordPress would print the error into the answer. It still logs it.
	$showed  = $wpdb->hide_errors();
	$changed = $wpdb->query( $values ? $wpdb->prepare( $sql, $values ) : $sql );
	$wpdb->show_errors( $showed );
	if ( false === $changed ) {
		// A copy of a site may have come without them. The next request makes them.
		if ( str_contains( $wpdb->last_error, "doesn't exist" ) ) {
			add_action( 'shutdown', fn(): bool => delete_option( TABLES_OPTION ) );
		}
		refuse( 'unavailable', __( 'The site’s database cannot answer just now. PHP’s error log says why.', 'arcade-elements' ) );
	}
	return (int) $changed;
}

/** @param int|string ...$values For the placeholders. */
function rows( string $sql, ...$values ): array {
	global $wpdb;
	run( $sql, ...$values );
	return $wpdb->last_result;
}

/** @param int|string ...$values For the placeholders. */
function row( string $sql, ...$values ): ?object {
	return rows( $sql, ...$values )[0] ?? null;
}

/** @param int|string ...$values For the placeholders. */
function number( string $sql, ...$values ): int {
	return (int) current( (array) row( $sql, ...$values ) );
}

/** Gives the new row's id. `$otherwise` says what to change in a row that is there already. */
function insert( string $table, array $row, string $otherwise = '' ): int {
	global $wpdb;
	$row     = array_filter( $row, fn( $value ) => null !== $value );
	$columns = implode( ', ', array_keys( $row ) );
	$update  = $otherwise ? "ON DUPLICATE KEY UPDATE $otherwise" : '';
	run( 'INSERT INTO {' . $table . "} ($columns) VALUES (" . placeholders( $row ) . ") $update", ...array_values( $row ) );
	return $wpdb->insert_id;
}

function placeholders( array $values, string $each = '%s' ): string {
	return implode( ', ', array_fill( 0, count( $values ), $each ) );
}

/**
 * All of the work is stored, or none of it.
 *
 * @return mixed What the work gave.
 */
function write( callable $work ) {
	global $wpdb;
	run( 'START TRANSACTION' );
	try {
		count_room( 0 );
		$result = $work();
		run( 'COMMIT' );
		return $result;
	} catch ( \Throwable $error ) {
		$wpdb->query( 'ROLLBACK' );
		throw $error;
	}
}

/** For what a failing query must not stop. WordPress has logged it. */
function if_possible( callable $work ): void {
	try {
		$work();
	} catch ( Refusal $refusal ) {
		return;
	}
}

function count_room( int $bytes ): void {
	insert(
		'allowances',
		array(
			'id'    => ROOM,
			'spent' => $bytes,
			'ends'  => PHP_INT_MAX,
		),
		'spent = spent + VALUES(spent)'
	);
}
