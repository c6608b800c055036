<?php
/** Lines and claims as CSV, newest first. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Text is quoted, and a cell that starts like a formula is kept as text. */
function csv_row( array $cells ): string {
	$quoted = fn( string $text ): string => '"' . str_replace( '"', '""', preg_replace( '/^[=+\-@\t\r＝＋－＠]/u', "'$0", $text ) ) . '"';
	return implode( ',', array_map( fn( $cell ): string => is_int( $cell ) ? (string) $cell : $quoted( $cell ), $cells ) ) . "\r\n";
}

/** `$page_before` gives some of the rows below an id, and `$cells_of` the cells of one. It ends the request. */
function send_csv( string $name, string $header, callable $page_before, callable $cells_of ): void {
	$page = $page_before( PHP_INT_MAX );
	nocache_headers();
	header( 'Content-Type: text/csv; charset=utf-8' );
	header( "Content-Disposition: attachment; filename=$name.csv" );
	// phpcs:disable WordPress.Security.EscapeOutput.OutputNotEscaped -- It is a file, not a page. The mark tells Excel the encoding.
	echo "\u{FEFF}" . strtr( $header, ' ', ',' ) . "\r\n";
	for ( ; $page; $page = $page_before( (int) end( $page )->id ) ) {
		echo implode( '', array_map( fn( object $row ): string => csv_row( $cells_of( $row ) ), $page ) );
	}
	// phpcs:enable
	exit;
}

/** Of one list, or with none of all. */
function export_lines( string $list ): void {
	send_csv(
		'scores',
		'line name score day posted check state player member list game board rules',
		fn( int $before ): array => rows( 'SELECT ' . OWNERS_LINES . " AND %s IN (line.list, '') AND line.id < %d ORDER BY line.id DESC LIMIT 1000", $list, $before ),
		fn( object $line ): array => array(
			(int) $line->id,
			shown_name( $line ),
			(int) $line->score,
			$line->day,
			gmdate( 'c', (int) $line->posted ),
			$line->verdict,
			$line->banned ? 'banned' : ( $line->hidden ? 'hidden' : '' ),
			$line->player,
			(int) $line->user_id ?: '',
			$line->list,
			$line->game,
			$line->board,
			$line->terms,
		)
	);
}

/** Of one prize, or with none of all. */
function export_claims( string $prize ): void {
	send_csv(
		'claims',
		'claim prize code claimed check email consent member name erased',
		fn( int $before ): array => rows( 'SELECT ' . OWNERS_CLAIMS . " WHERE %s IN (prize, '') AND claim.id < %d ORDER BY claim.id DESC LIMIT 1000", $prize, $before ),
		fn( object $claim ): array => array(
			(int) $claim->id,
			$claim->pool ?? $claim->prize,
			$claim->code,
			gmdate( 'c', (int) $claim->claimed ),
			$claim->verdict,
			$claim->email,
			(string) $claim->consent,
			(int) $claim->user_id ?: '',
			claimant_name( $claim ),
			$claim->erased ? 'yes' : '',
		)
	);
}
