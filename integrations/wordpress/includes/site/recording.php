<?php
/** Reads what a recording says of itself. Only an editor’s browser can tell whether that is true. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const RECORDING_FORMAT = 2;
const BASE64URL        = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** JavaScript's Math.imul, without a sign. In halves, since the whole product would overflow. */
function multiply( int $a, int $b ): int {
	return ( ( $a & 0xffff ) * $b + ( ( ( $a >> 16 ) * $b & 0xffff ) << 16 ) ) & 0xffffffff;
}

/** As the manual's page on formats gives it. */
function checksum( string $text ): string {
	$mixed  = 0x9e3779b1;
	$length = strlen( $text );
	for ( $index = 0; $index < $length; $index++ ) {
		$mixed  = multiply( $mixed ^ ord( $text[ $index ] ), 0x85ebca6b );
		$mixed ^= $mixed >> 15;
	}
	$mixed = multiply( $mixed ^ $length, 0xc2b2ae35 );
	return str_pad( base_convert( (string) ( $mixed ^ ( $mixed >> 16 ) ), 10, 36 ), 7, '0', STR_PAD_LEFT );
}

function refuse_unreadable(): void {
	refuse( 'recording', __( 'The recording cannot be read.', 'arcade-elements' ) );
}

/** `$bits` is a text of noughts and ones. `$at` moves on. */
function take_bits( string $bits, int &$at, int $count ): int {
	if ( $count > 53 || $at + $count > strlen( $bits ) ) {
		refuse_unreadable();
	}
	$at += $count;
	return (int) bindec( substr( $bits, $at - $count, $count ) );
}

function take_number( string $bits, int &$at ): int {
	$zeros = strspn( $bits, '0', $at );
	$at   += $zeros;
	return take_bits( $bits, $at, $zeros + 1 ) - 1;
}

function take_options( string $bits, int &$at ): array {
	$json = '';
	for ( $left = take_number( $bits, $at ); $left > 0; $left-- ) {
		$unit  = take_bits( $bits, $at, 7 );
		$json .= $unit < 127 ? chr( $unit ) : sprintf( '\u%04x', take_bits( $bits, $at, 16 ) );
	}
	$options = json_decode( $json, true, 4 );
	if ( ! is_array( $options ) || ! is_string( $options['seed'] ?? null ) ) {
		refuse_unreadable();
	}
	return $options;
}

/** Its `text`, `game`, `steps`, `score` and `options`, and the bits of its `inputs`. */
function read_recording( string $posted ): array {
	$text = preg_replace( '/\s+/', '', $posted );
	if ( ! preg_match( '/^([1-9]\d{0,8})\./', $text, $format ) ) {
		refuse( 'recording', __( 'This is not a recording.', 'arcade-elements' ) );
	}
	if ( $format[1] > RECORDING_FORMAT ) {
		refuse( 'newer', __( 'The recording needs a newer Arcade Elements.', 'arcade-elements' ) );
	}
	if ( ! preg_match( '/^(\d+\.([^.]++)\.([\w-]++))\.(\w+)$/D', $text, $parts ) || checksum( $parts[1] ) !== $parts[4] ) {
		refuse( 'recording', __( 'The recording was cut or altered: its checksum does not match.', 'arcade-elements' ) );
	}
	$game = game_with_tag( $parts[2] );
	$bits = strtr( $parts[3], array_combine( str_split( BASE64URL ), array_map( fn( int $digit ): string => sprintf( '%06b', $digit ), range( 0, 63 ) ) ) );
	$at   = 0;
	$head = array();
	foreach ( array( 'version', 'steps', 'score', 'ending', 'count' ) as $name ) {
		$head[ $name ] = take_number( $bits, $at );
	}
	if ( ! $head['count'] ) {
		refuse( 'recording', __( 'The recording is a summary: it has a score, but no moves.', 'arcade-elements' ) );
	}
	if ( $head['steps'] > MOST_STEPS ) {
		/* translators: %s: a number. */
		refuse( 'steps', sprintf( __( 'The game is too long: the limit is %s steps.', 'arcade-elements' ), number_format_i18n( MOST_STEPS ) ) );
	}
	$options = take_options( $bits, $at );
	return $head + compact( 'text', 'game', 'options' ) + array( 'inputs' => (string) substr( $bits, $at ) );
}

/** Whether a game begins as the whole of an earlier one went. Up to five bits of padding end each. */
function goes_on_from( array $run, array $earlier ): bool {
	return $run['steps'] >= $earlier['steps'] && str_starts_with( $run['inputs'], (string) substr( $earlier['inputs'], 0, -5 ) );
}
