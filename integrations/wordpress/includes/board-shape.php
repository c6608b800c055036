<?php
/** The shape of a board, where it is plainly written. The game fits any other into its usual shape. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** The columns and rows of a `size` such as 32x18. */
function sides_of_size( string $size ): array {
	$found = preg_match( '/^(\d+)\s*(?:[x×✕*]|by)\s*(\d+)$/iu', $size, $parts );
	return $found ? array( (int) $parts[1], (int) $parts[2] ) : array();
}

/** The columns and rows of a `position` whose every cell is written out. */
function sides_of_position( string $position ): array {
	// Numbers need something between them, but each sign of a map is a cell.
	$cell   = preg_match( '/\d/', $position ) ? '/[^\s,]+/' : '/[^\s,]/';
	$rows   = preg_split( '#[/;\n]#', $position );
	$widths = array_filter( array_map( fn( $row ) => preg_match_all( $cell, $row ), $rows ) );
	return 1 === count( array_unique( $widths ) ) ? array( reset( $widths ), count( $widths ) ) : array();
}

/** As `columns/rows`, for a game that is played on a grid. */
function board_ratio( array $game, array $given ): string {
	$position = plain_value( $given['position'] ?? '' );
	$sides    = $position ? sides_of_position( $position ) : sides_of_size( plain_value( $given['size'] ?? '' ) );

	list( $least, $most ) = $game['sides'];
	return $sides && min( $sides ) >= $least && max( $sides ) <= $most ? implode( '/', $sides ) : $game['box']['ratio'];
}
