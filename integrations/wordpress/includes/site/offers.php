<?php
/** A prize that a block or a shortcode offers. Drawing the page stores it, and the page gets only its name. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** The post whose content is being drawn. A widget or a template has none. */
function drawn_post(): ?\WP_Post {
	return doing_filter( 'the_content' ) ? get_post() : null;
}

/** It changes daily too, since nothing tells when a widget or a pattern inside the post is edited. */
function version_of( ?\WP_Post $post ): string {
	return digest( gmdate( 'Y-m-d', time() ) . ( $post ? $post->post_modified_gmt . $post->post_content : '' ) );
}

function is_public( \WP_Post $post ): bool {
	return is_post_status_viewable( get_post_status( $post ) );
}

/** Looked up at once, since a pack may have an offer for each day of a year. */
function stored_offers( int $post, string $version ): array {
	static $stored = array();
	return $stored[ get_current_blog_id() . " $post $version" ] ??= array_column( rows( 'SELECT id FROM {offers} WHERE post = %d AND version = %s', $post, $version ), 'id' );
}

/** A shortcode's own codes join their list when it is first drawn. */
function store_offer( array $offer, array $prize, ?\WP_Post $post ): void {
	$id      = secret_digest( wp_json_encode( array( $offer, $prize['codes'] ) ) );
	$version = version_of( $post );
	$shown   = time();
	if ( in_array( $id, stored_offers( $offer['post'], $version ), true ) ) {
		return;
	}
	if ( $prize['codes'] && ! row( 'SELECT 1 FROM {offers} WHERE id = %s', $id ) ) {
		write( fn() => add_typed_codes( $prize['pool'], $prize['codes'], $post ) );
	}
	insert( 'offers', $offer + compact( 'id', 'version', 'shown' ), 'version = VALUES(version), shown = VALUES(shown)' );
}

/**
 * Gives the name by which a page asks for a prize. A browser keeps what it has won under that, so
 * the name of a list of codes stays when the words or the rules change.
 */
function offer_prize( array $prize, string $game, array $terms ): string {
	$post    = drawn_post();
	$pool    = '' === $prize['pool'] ? '' : pool_id( $prize['pool'] );
	$message = $prize['message'];
	$name    = secret_digest( wp_json_encode( array( $post->ID ?? 0, $pool ?: array( $message['text'] ?? '', $message['link'] ?? '' ) ) ) );
	$offer   = array(
		'prize'   => $pool ?: $name,
		'post'    => $post->ID ?? 0,
		'terms'   => wp_json_encode( (object) $terms ),
		'message' => wp_json_encode( (object) $message ),
		'consent' => $prize['consent'],
	) + compact( 'name', 'game' );
	// The editor draws every draft and revision that it saves.
	if ( ! $post || is_public( $post ) || 'private' === get_post_status( $post ) ) {
		store_offer( $offer, $prize, $post );
	}
	return $name;
}

function may_read( \WP_Post $post, ?\WP_User $user ): bool {
	$is_readable = is_public( $post ) || ( 'private' === get_post_status( $post ) && $user && user_can( $user, 'read_post', $post->ID ) );
	return $is_readable && ! post_password_required( $post );
}

/** A cache may still show a page that has not been drawn since its post was changed. */
function draw_again( \WP_Post $post ): void {
	$GLOBALS['post'] = $post; // phpcs:ignore WordPress.WP.GlobalVariablesOverride.Prohibited -- As WordPress's own routes for posts do.
	setup_postdata( $post );
	ob_start();
	apply_filters( 'the_content', $post->post_content ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals.NonPrefixedHooknameFound -- It is WordPress's.
	ob_end_clean();
}

function offers_in( \WP_Post $post, string $name ): array {
	$find = fn(): array => rows( 'SELECT * FROM {offers} WHERE name = %s AND version = %s ORDER BY shown DESC', $name, version_of( $post ) );
	if ( ! $find() ) {
		draw_again( $post );
	}
	return $find();
}

/** Those of a name that are still made, newest first, if this visitor may read their post. */
function present_offers( string $name, ?\WP_User $user ): array {
	$all  = preg_match( '/^[\da-f]{24}$/D', $name ) ? rows( 'SELECT * FROM {offers} WHERE name = %s ORDER BY shown DESC', $name ) : array();
	$post = empty( $all[0]->post ) ? null : get_post( (int) $all[0]->post );
	if ( $post ) {
		$offers = may_read( $post, $user ) ? offers_in( $post, $name ) : array();
	} else {
		// A widget cannot be drawn here, so its latest drawing stands.
		$offers = array_filter( $all, fn( object $offer ): bool => ! $offer->post && $offer->version === $all[0]->version );
	}
	$pool = $offers ? find_pool( $offers[0]->prize ) : null;
	if ( ! $offers || ( $pool && ! may_give( $pool, $post ) ) ) {
		refuse( 'missing', __( 'There is no such prize.', 'arcade-elements' ) );
	}
	return $offers;
}
