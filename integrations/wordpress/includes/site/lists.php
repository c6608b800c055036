<?php
/** What makes one list another than the next. It takes the rules as a game has resolved them, and knows none. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Holds the largest board. */
const LONGEST_VALUE = 12000;

/** A list's terms besides the rules. */
const LIST_SETTINGS = array( 'attempts', 'speed', 'timezone', 'board' );

function game_with_tag( string $tag ): array {
	$games = array_column( games(), null, 'tag' );
	if ( ! isset( $games[ $tag ] ) ) {
		refuse( 'list', unknown_game_message( clip( $tag ), array_keys( $games ) ) );
	}
	return $games[ $tag ];
}

function rules_of( array $game ): array {
	return array_column( wp_list_filter( $game['settings'], array( 'isRule' => true ) ), null, 'name' );
}

/**
 * A value of a recording or a post, as a query has it.
 *
 * @param mixed $value From JSON.
 */
function as_text( $value ): string {
	if ( is_array( $value ) ) {
		return implode( ',', array_map( __NAMESPACE__ . '\as_text', $value ) );
	}
	// PHP 7 would write a fraction as the locale does.
	return is_bool( $value ) || is_float( $value ) ? (string) wp_json_encode( $value ) : (string) $value;
}

/** One spelling for each value, which for a default is the catalogue's. */
function spelt( array $setting, string $text ): string {
	if ( 'number' === $setting['kind'] && is_numeric( $text ) ) {
		return rtrim( rtrim( sprintf( '%.10F', $text ), '0' ), '.' );
	}
	$switches = array(
		'true'  => 'on',
		'false' => 'off',
	);
	return in_array( 'on', $setting['words'], true ) ? $switches[ $text ] ?? $text : $text;
}

function refuse_term( string $name, string $text, string $allowed ): void {
	refuse( 'list', unusable_value_message( $name, clip( $text ), $allowed ) );
}

function up_to( int $characters ): string {
	/* translators: %s: a number. */
	return sprintf( __( 'text of up to %s characters', 'arcade-elements' ), number_format_i18n( $characters ) );
}

/** Those that are not at their default, so that an option which a game gains later changes no list. */
function read_terms( array $game, array $given ): array {
	$settings = array_column( $game['settings'], null, 'name' );
	$known    = array_merge( array_keys( rules_of( $game ) ), LIST_SETTINGS );
	$terms    = array();
	foreach ( array_map( __NAMESPACE__ . '\as_text', $given ) as $name => $text ) {
		if ( ! in_array( $name, $known, true ) ) {
			/* translators: 1: a game's tag, 2: what was given, 3: a list of names. */
			refuse( 'list', sprintf( __( '%1$s has no option "%2$s". Allowed: %3$s.', 'arcade-elements' ), $game['tag'], clip( (string) $name ), implode( ', ', $known ) ) );
		}
		if ( strlen( $text ) > LONGEST_VALUE || ! preg_match( '//u', $text ) ) {
			refuse_term( $name, $text, up_to( LONGEST_VALUE ) );
		}
		$setting = $settings[ $name ] ?? null;
		$text    = $setting ? spelt( $setting, $text ) : $text;
		if ( '' !== $text && ( $setting['usual'] ?? '' ) !== $text ) {
			$terms[ $name ] = $text;
		}
	}
	return $terms;
}

/** Browsers disagree about a zone's name, but not about its past hours. */
function hours_of( string $zone ): array {
	return 'local' === $zone ? array() : array( time_in( $zone, '2025-01-15' ), time_in( $zone, '2025-07-15' ) );
}

/** The list of a game with these terms. Its id is stored, so what goes into it never changes. */
function list_of( array $game, array $given ): array {
	$terms = read_terms( $game, $given );
	$board = $terms['board'] ?? '';
	$zone  = known_zone( $terms['timezone'] ?? 'UTC' );
	$daily = 'daily' === ( $terms['seed'] ?? '' );
	if ( ! $zone ) {
		refuse_term( 'timezone', $terms['timezone'], 'UTC, local, Europe/Berlin, …' );
	}
	$longest = array_column( catalog()['leaderboard']['settings'], 'longest' )[0];
	if ( script_length( $board ) > $longest || preg_match( '/\p{Cc}/u', $board ) ) {
		refuse_term( 'board', $board, up_to( $longest ) );
	}
	if ( '2' === ( $terms['players'] ?? '' ) ) {
		refuse( 'list', __( 'A game of two players has no leaderboard.', 'arcade-elements' ) );
	}
	// A game with a random seed passes over `attempts`, and one that waits for each move over `speed`.
	$idle  = array( 'board', 'timezone', isset( $terms['seed'] ) ? '' : 'attempts', empty( $game['realTime'] ) ? 'speed' : '' );
	$terms = array_diff_key( $terms, array_flip( $idle ) );
	if ( ! preg_match( '/^(100|[1-9]\d?)$/D', $terms['attempts'] ?? '1' ) ) {
		refuse_term( 'attempts', $terms['attempts'], '1–100' );
	}
	ksort( $terms, SORT_STRING );
	return array(
		'id'       => digest( wp_json_encode( array( $game['tag'], $board, $terms, $daily ? hours_of( $zone ) : null ) ), 16 ),
		'game'     => $game['tag'],
		'terms'    => $terms + ( $daily ? array( 'timezone' => $zone ) : array() ),
		'attempts' => (int) ( $terms['attempts'] ?? 0 ),
	) + compact( 'board', 'zone', 'daily' );
}
