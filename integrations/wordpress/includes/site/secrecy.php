<?php
/** A post’s source holds its prize, so wherever WordPress shows or searches that source, the prize is left out. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** A block's comment or a shortcode, which an excerpt may have cut short. Latest Posts makes a `]` of one that a value has as an entity. */
const GAME_SOURCE = '#<!--\s*wp:arcade-elements/.*?(?:-->|$)|\[arcade(?:[-_]levels)?(?![\w-])(?:=\s*(?:"[^"]*+"|\'[^\']*+\'|“.*?”)|[^\]])*+\]?#isD';

/** For both PHP and MySQL. */
const SECRET_NAMES = 'win[-_](text|link)|done|prize[-_]codes';

/**
 * Takes out each game and pack that has a prize. With too long a text to tell, nothing is left.
 *
 * @param mixed $text A filter may be given anything.
 * @return mixed
 */
function without_prizes( $text ) {
	if ( ! is_string( $text ) || false === stripos( $text, 'arcade' ) ) {
		return $text;
	}
	$unless_secret = fn( array $source ): string => preg_match( '/' . SECRET_NAMES . '/i', $source[0] ) ? '' : $source[0];
	return preg_replace_callback( GAME_SOURCE, $unless_secret, $text ) ?? '';
}

/** What may be searched of each post that may have a prize, by its id. */
function searchable_texts( string $column ): array {
	global $wpdb;
	static $posts = array();
	static $texts = array();

	$source                  = "CONCAT(post_excerpt, ' ', post_content)";
	$posts[ $wpdb->posts ] ??= rows(
		"SELECT ID, post_content, post_excerpt FROM $wpdb->posts WHERE post_type <> 'revision' AND ($source LIKE %s OR $source LIKE %s) AND LOWER($source) REGEXP %s",
		'%[arcade%',
		'%wp:arcade-elements/%',
		SECRET_NAMES
	);
	$public                  = fn( string $text ): string => remove_accents( without_prizes( $text ) );
	return $texts[ "$wpdb->posts.$column" ] ??= array_map( $public, array_column( $posts[ $wpdb->posts ], $column, 'ID' ) );
}

/** In place of `$column LIKE $literal`, with which WordPress looks for a word. */
function secret_like( string $column, string $literal ): string {
	global $wpdb;
	$usual = "$wpdb->posts.$column LIKE $literal";
	$texts = searchable_texts( $column );
	if ( ! $texts ) {
		return $usual;
	}
	// It was escaped for LIKE and then for SQL. An exact search has no wildcards, and finds none of these.
	$is_loose = preg_match( "/^'%(.*)%'$/sD", $wpdb->remove_placeholder_escape( $literal ), $inside );
	$word     = remove_accents( wp_check_invalid_utf8( stripslashes( stripslashes( $inside[1] ?? '' ) ) ) );
	$found    = $is_loose ? preg_grep( '/' . preg_quote( $word, '/' ) . '/iu', $texts ) : array();
	$among    = fn( array $posts ): string => "$wpdb->posts.ID IN (" . implode( ',', array( 0, ...array_keys( $posts ) ) ) . ')';
	return "IF({$among( $texts )}, {$among( $found )}, $usual)";
}

/**
 * Whether a post is found, left out or ranked first would give its code away, one letter at a time.
 *
 * @param mixed $sql A search's condition or order.
 * @return mixed
 */
function search_without_prizes( $sql ) {
	global $wpdb;
	if ( ! $sql || ! is_string( $sql ) || ( is_admin() && current_user_can( DESK_CAPABILITY ) ) ) {
		return $sql;
	}
	$replace = fn( array $like ): string => "($like[2]" . secret_like( $like[1], $like[3] ) . ')';
	try {
		return preg_replace_callback( "/$wpdb->posts\.(post_content|post_excerpt) (NOT |)LIKE ('(?:[^'\\\\]++|\\\\.)*+')/s", $replace, $sql );
	} catch ( Refusal $refusal ) {
		// The search finds nothing, rather than too much.
		return preg_match( '/^\s*AND\b/', $sql ) ? ' AND 0' : '';
	}
}

function keep_prizes_secret(): void {
	// Neither an excerpt nor Latest Posts draws the games in what it shows.
	foreach ( array( 'get_the_excerpt', 'render_block_core/latest-posts' ) as $hook ) {
		add_filter( $hook, __NAMESPACE__ . '\without_prizes', 99 );
	}
	foreach ( array( 'posts_search', 'posts_search_orderby' ) as $hook ) {
		add_filter( $hook, __NAMESPACE__ . '\search_without_prizes', 99 );
	}
}
