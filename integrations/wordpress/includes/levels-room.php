<?php
/** A cached page cannot know which day its pack will open at, so the pack has room for any. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Empty boxes as high as a level's game and its leaderboard. */
function level_boxes( string $level ): string {
	preg_match_all( '#<[a-z0-9]+-[^>]* style="([^"]*)"#', $level, $styles );
	return implode( '', array_map( fn( $style ) => "<span style=\"$style;width:100%\"></span>", $styles[1] ) );
}

/** Lays dated levels of different heights over an unseen copy of each box, in one cell of a grid. */
function with_room_for_days( string $pack, string $style ): string {
	preg_match_all( LEVEL_PATTERN, $pack, $levels );
	$boxes = array_unique( array_map( __NAMESPACE__ . '\level_boxes', $levels[0] ) );
	if ( count( $boxes ) < 2 || ! preg_match( '/ date="[^"]/', $pack ) ) {
		return $pack;
	}
	$style = esc_attr( "$style;grid-area:1/1;visibility:hidden;padding-top:" . catalog()['pack']['bar'] . 'px' );
	return sprintf(
		'<style>.arcade-elements-days>arcade-levels{grid-area:1/1}</style><div class="arcade-elements-days" style="%s">%s%s</div>',
		esc_attr( wrapper_style( read_layout( array() ) ) ),
		implode( '', array_map( fn( $each ) => "<span style=\"$style\">$each</span>", $boxes ) ),
		$pack
	);
}
