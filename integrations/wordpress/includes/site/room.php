<?php
/** Bounds what all visitors together can store. A score that finds no room waits in its browser. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** About what a row takes with its indexes, besides its long text. */
const ROW_BYTES = 250;

/** What visitors add to, each with its long text. */
const VISITORS_TABLES = array(
	'lists'     => 'terms',
	'players'   => 'name',
	'lines'     => 'recording',
	'standings' => 'span',
	'prints'    => 'print',
	'claims'    => 'recording',
	'holders'   => 'holder',
);

/** So many days are in the chart, and no tab but that for all time goes further back. */
const DAYS_SHOWN = 30;

function bytes_stored(): int {
	$bytes = 0;
	foreach ( VISITORS_TABLES as $table => $text ) {
		$bytes += number( "SELECT SUM(LENGTH($text) + %d) FROM {" . $table . '}', ROW_BYTES );
	}
	return $bytes;
}

function recount_room(): void {
	run( 'UPDATE {allowances} SET spent = %d WHERE id = %s', bytes_stored(), ROOM );
}

/** By a count that only grows until `recount_room` puts it right. */
function is_full(): bool {
	return number( 'SELECT spent FROM {allowances} WHERE id = %s', ROOM ) >= site_settings()['megabytes'] * MB_IN_BYTES;
}

/** Deletes what no tab shows or ever will: failed and removed lines, and old ones that their players have bettered. */
function forget_unseen(): void {
	$first = days_after( date_in( 'UTC', time() ), -DAYS_SHOWN );
	run( "DELETE FROM {lines} WHERE verdict = 'failed' OR recording = '' AND sealed_until < %d", time() );
	run( "DELETE FROM {standings} WHERE span <> 'all' AND RIGHT(span, 10) < %s", $first );
	// A line also stands for an attempt, which on a list that is not daily never comes back.
	run(
		"DELETE line FROM {lines} line
		JOIN {standings} best ON best.player = line.player AND best.list = line.list AND best.span = 'all'
		JOIN {lines} better ON better.id = -best.seniority AND better.verdict = 'passed'
		WHERE line.day < %s AND line.id <> better.id AND NOT line.hidden AND (line.round <> '' OR NOT line.sealed_until)",
		$first
	);
	run( 'DELETE FROM {prints} WHERE line NOT IN (SELECT id FROM {lines})' );
	run( 'DELETE FROM {lists} WHERE id NOT IN (SELECT list FROM {lines} WHERE score > 0)' );
	run( 'DELETE FROM {players} WHERE NOT banned AND id NOT IN (SELECT player FROM {lines})' );
	// A message is the same for everyone, so its claim is only a count.
	run( "DELETE claim, holder FROM {claims} claim JOIN {holders} holder ON holder.claim = claim.id WHERE code = '' AND email = '' AND (day < %s OR verdict = 'failed')", $first );
}

/** It reads every table, so a site that stays full does it only now and then. */
function make_room(): void {
	if ( is_full() && spend( 'tidying', 1, 10 * MINUTE_IN_SECONDS ) ) {
		forget_unseen();
		recount_room();
	}
}

/** For a line or a claim with so much text, and the rows that go with it. */
function take_room( int $text_bytes ): void {
	$bytes = $text_bytes + 8 * ROW_BYTES;
	if ( is_full() ) {
		refuse( 'queue', __( 'The site has no room for more games just now.', 'arcade-elements' ) );
	}
	if ( ! client_spends( 'room', KB_A_DAY * KB_IN_BYTES, DAY_IN_SECONDS, $bytes ) ) {
		/* translators: %s: a number. */
		refuse( 'rate', sprintf( __( 'Too much to store from this network address: the limit is %s KB a day.', 'arcade-elements' ), number_format_i18n( KB_A_DAY ) ) );
	}
	count_room( $bytes );
}
