<?php
/** The tab with the players and claims of each day. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

function draw_days(): void {
	$today   = wp_date( 'Y-m-d', time() );
	$first   = days_after( $today, 1 - DAYS_SHOWN );
	$players = array_column( rows( "SELECT day, COUNT(DISTINCT player) count FROM {lines} WHERE day >= %s AND verdict <> 'failed' GROUP BY day", $first ), 'count', 'day' );
	$claims  = array_column( rows( 'SELECT day, COUNT(*) count FROM {claims} WHERE day >= %s GROUP BY day', $first ), 'count', 'day' );
	$most    = max( array( 1, ...array_values( $players ), ...array_values( $claims ) ) );
	$bar     = fn( int $count ): string => tagged( 'span', number_format_i18n( $count ), 'arcade-count' ) . sprintf( '<progress aria-hidden="true" max="%d" value="%d"></progress>', $most, $count );
	$rows    = array();
	// A list's own zone may be a day ahead of the site's.
	for ( $day = max( array( $today, ...array_keys( $players ) ) ); $day >= $first; $day = days_after( $day, -1 ) ) {
		/* translators: a weekday and a short date, in the letters of PHP's date(). */
		$name   = wp_date( __( 'D, M j', 'arcade-elements' ), time_in( 'UTC', $day ), new \DateTimeZone( 'UTC' ) );
		$rows[] = array( tagged( 'span', $name ), $bar( (int) ( $players[ $day ] ?? 0 ) ), $bar( (int) ( $claims[ $day ] ?? 0 ) ) );
	}
	draw_sentence( __( 'A player is anyone who entered a score on that day, on any list.', 'arcade-elements' ) );
	echo '<div class="arcade-days">';
	draw_table( array( __( 'Day', 'arcade-elements' ), __( 'Players', 'arcade-elements' ), __( 'Claims', 'arcade-elements' ) ), $rows, '' );
	echo '</div>';
}
