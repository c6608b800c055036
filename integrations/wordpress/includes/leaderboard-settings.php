<?php
/** Reads a leaderboard's settings, so that a mistake reaches editors and not the page's visitors. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

function leaderboard_names(): array {
	return array_column( catalog()['leaderboard']['settings'], 'name' );
}

/** Without the quotes and invisible marks that come along with a pasted value. */
function unquoted_value( string $typed ): string {
	$visible = preg_replace( '/[\x{200B}\x{200E}\x{200F}\x{2060}\x{FEFF}]/u', '', plain_value( $typed ) ) ?? '';
	$quote   = '["\'`‘-‟«»′″]';
	return preg_replace( "/^(?:$quote\s*)+(.*?)(?:\s*$quote)+$/suD", '$1', trim( $visible ) ) ?? '';
}

/** Null for what is neither on nor off. */
function read_switch( string $text ): ?bool {
	return filter_var( $text, FILTER_VALIDATE_BOOLEAN, FILTER_NULL_ON_FAILURE );
}

/** Empty if `leaderboard` is only a switch. */
function leaderboard_address( array $given ): string {
	$text = unquoted_value( $given['leaderboard'] ?? '' );
	return null === read_switch( $text ) ? $text : '';
}

function is_server_address( string $text ): bool {
	$patterns = catalog()['leaderboard']['patterns'];
	$is       = fn( $name ) => preg_match( "~{$patterns[ $name ]}~iuD", $text );
	return $is( 'address' ) && ! ( $is( 'insecure' ) && str_starts_with( home_url(), 'https:' ) );
}

/** JavaScript counts an emoji as two. */
function script_length( string $text ): int {
	return preg_match_all( '/./su', $text ) + preg_match_all( '/[^\x{0}-\x{FFFF}]/u', $text );
}

function is_usable_in_leaderboard( array $control, string $text ): bool {
	switch ( $control['attribute'] ) {
		case 'src':
			return own_server() === $text || is_server_address( $text );
		case 'period':
			return in_array( strtolower( $text ), $control['spellings'], true );
		case 'limit':
			return is_numeric( $text ) && in_array( (float) $text, range( ...$control['range'] ) );
		default:
			return script_length( $text ) <= $control['longest'];
	}
}

/** Each setting that has a value, with what was `typed`, its `text` and whether that is `usable`. */
function given_leaderboard_settings( array $given ): array {
	$settings = array();
	foreach ( catalog()['leaderboard']['settings'] as $control ) {
		$typed = $given[ $control['name'] ] ?? '';
		$text  = unquoted_value( $typed );
		if ( 'src' === $control['attribute'] && null !== read_switch( $text ) ) {
			$text = read_switch( $text ) ? own_server() : '';
		}
		if ( '' !== $text ) {
			$usable                            = is_usable_in_leaderboard( $control, $text );
			$settings[ $control['attribute'] ] = $control + compact( 'typed', 'text', 'usable' );
		}
	}
	return $settings;
}

/** The element's attributes. None without a server, or with a name that would mix two lists if it were left out. */
function leaderboard_attributes( array $given ): array {
	$settings = given_leaderboard_settings( $given );
	if ( ! ( $settings['src']['usable'] ?? false ) || ! ( $settings['board']['usable'] ?? true ) ) {
		return array();
	}
	// The text has had its entities read, and must not have them read again.
	$encode = fn( $setting ) => str_replace( '&', '&amp;', $setting['text'] );
	return array_map( $encode, wp_list_filter( $settings, array( 'usable' => true ) ) );
}

function leaderboard_notes( array $given ): string {
	$notes = '';
	foreach ( given_leaderboard_settings( $given ) as $setting ) {
		$notes .= $setting['usable'] ? '' : unusable_value_note( $setting['name'], $setting['typed'], $setting['allowed'] );
	}
	return $notes;
}
