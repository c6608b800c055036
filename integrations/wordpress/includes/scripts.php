<?php
/** Loads a script only on a page that shows its game or speaks its language. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const HANDLE_PREFIX = 'arcade-elements-';

/** The address ends in a hash of the content, so no cache outlives an update. */
function script_url( string $name ): string {
	$url = plugins_url( "scripts/$name.js", PLUGIN_FILE );
	return add_query_arg( 'ver', catalog()['scripts'][ $name ], $url );
}

/** The script for a language such as "pt-BR", or null where the built-in English is used. */
function language_script( string $language ): ?string {
	$name = 'locales/' . strtolower( preg_split( '/[-_]/', trim( $language ) )[0] );
	return isset( catalog()['scripts'][ $name ] ) ? $name : null;
}

function enqueue_script( ?string $name, ?string $url = null ): void {
	if ( $name ) {
		wp_enqueue_script( HANDLE_PREFIX . basename( $name ), $url ?? script_url( $name ), array(), null, true );
	}
}

function enqueue_scripts( array $game, string $language ): void {
	// The language goes first, so that the game is never drawn in English.
	enqueue_script( language_script( $language ) );
	enqueue_script( $game['tag'], $game['script'] ?? null );
}

/** A speed plugin would hold a game back until the first touch, or minify it again. */
function opt_out_of_optimisers( $tag, $handle ) {
	$is_ours = is_string( $tag ) && str_starts_with( (string) $handle, HANDLE_PREFIX );
	return $is_ours ? preg_replace( '/<script\b(?![^>]*\bdata-cfasync=)/', '$0 ' . catalog()['optOuts'], $tag ) : $tag;
}
