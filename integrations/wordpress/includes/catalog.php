<?php
/** The catalogue: the games' names, settings, looks, boxes and scripts. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

function catalog(): array {
	static $catalog;
	return $catalog ??= wp_json_file_decode(
		dirname( PLUGIN_FILE ) . '/catalog.json',
		array( 'associative' => true )
	);
}

/** Ours, and then those of other people. Each has the address of its `script`. */
function games(): array {
	$ours = array_map( fn( $game ) => $game + array( 'script' => script_url( $game['tag'] ) ), catalog()['games'] );
	return array_values( array_column( $ours, null, 'tag' ) + array_column( added_games()['games'], null, 'tag' ) );
}

/** What a game with these attributes calls itself, as the catalogue's title.ts has it. */
function shown_title( array $game, array $given ): string {
	$title = $game['title'];
	foreach ( $game['otherTitle']['when'] ?? array() as $name => $pattern ) {
		if ( preg_match( "/$pattern/i", plain_value( $given[ $name ] ?? '' ) ) ) {
			$title = $game['otherTitle']['title'];
		}
	}
	$heading = plain_value( $given['heading'] ?? '' );
	return '' === $heading ? translated_text( $title ) : $heading;
}

function natural_width( array $game ): string {
	return "{$game['box']['width']}px";
}

/** Finds a game by its tag, its title or a short name, in any letter case. */
function find_game( string $name ): ?array {
	$name = preg_replace( '/[\s_]+/', '-', strtolower( trim( $name ) ) );
	foreach ( games() as $game ) {
		if ( in_array( $name, $game['names'], true ) ) {
			return $game;
		}
	}
	return null;
}

function attribute_names( array $game ): array {
	return array_merge( array_column( $game['settings'], 'name' ), array( 'lang', 'id' ) );
}
