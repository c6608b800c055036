<?php
/** A prize that a block or a shortcode offers. Drawing the page stores it, and the page gets only its name. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** An offer that no page has shown for so long has been withdrawn. */
const OFFER_DAYS = 30;

/** The post whose content is being drawn. A widget or a template has none. */
function drawn_post(): ?\WP_Post {
	return doing_filter( 'the_content' ) ? get_post() : null;
}

function version_of( ?\WP_Post $post ): string {
	return $post ? digest( $post->post_modified_gmt . $post->post_content ) : '';
}

/** Nothing tells when a widget or a pattern is edited, so each offer is stored anew on each day that it is drawn. */
function day_began( int $time ): int {
	return $time - $time % DAY_IN_SECONDS;
}

function is_public( \WP_Post $post ): bool {
	return is_post_status_viewable( get_post_status( $post ) );
}

/** Looked up at once, since a pack may have an offer for each day of a year. */
function stored_offers( int $post, string $version ): array {
	static $stored = array();
	return $stored[ get_current_blog_id() . " $post $version" ] ??= array_column( rows( 'SELECT id FROM {offers} WHERE post = %d AND version = %s AND shown >= %d', $post, $version, day_began( time() ) ), 'id' );
}

/** A shortcode's own codes join their list when it is drawn. */
function store_offer( array $offer, array $prize, ?\WP_Post $post ): void {
	$id      = secret_digest( wp_json_encode( array( $offer, $prize['codes'] ) ) );
	$version = version_of( $post );
	$shown   = time();
	if ( in_array( $id, stored_offers( $offer['post'], $version ), true ) ) {
		return;
	}
	if ( $prize['codes'] ) {
		write( fn() => add_typed_codes( $prize, $post ) );
	}
	insert( 'offers', $offer + compact( 'id', 'version', 'shown' ), 'version = VALUES(version), shown = VALUES(shown)' );
}

/** The editor draws every draft that it saves, and any block that anyone who writes posts asks for. */
function is_on_show( ?\WP_Post $post ): bool {
	if ( $post ) {
		return is_public( $post ) || 'private' === get_post_status( $post );
	}
	$is_on_request = is_user_logged_in() && ( wp_doing_ajax() || defined( 'REST_REQUEST' ) );
	return ! $is_on_request || current_user_can( 'edit_theme_options' );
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
	if ( is_on_show( $post ) ) {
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

/** Those of the latest day on which this version of a post, or a widget, was drawn. */
function latest_offers( string $name, ?\WP_Post $post ): array {
	$since  = time() - OFFER_DAYS * DAY_IN_SECONDS;
	$offers = rows( 'SELECT * FROM {offers} WHERE name = %s AND version = %s AND shown > %d ORDER BY shown DESC', $name, version_of( $post ), $since );
	return array_filter( $offers, fn( object $offer ): bool => $offer->shown >= day_began( (int) $offers[0]->shown ) );
}

/** Those of a name that are still made, newest first, if this visitor may read their post. */
function present_offers( string $name, ?\WP_User $user ): array {
	$any    = preg_match( '/^[\da-f]{24}$/D', $name ) ? row( 'SELECT post FROM {offers} WHERE name = %s LIMIT 1', $name ) : null;
	$post   = empty( $any->post ) ? null : get_post( (int) $any->post );
	$is_open = $post ? may_read( $post, $user ) : $any && ! $any->post;
	$offers = $is_open ? latest_offers( $name, $post ) : array();
	if ( $is_open && $post && ! $offers ) {
		draw_again( $post );
		$offers = latest_offers( $name, $post );
	}
	$pool = $offers ? find_pool( $offers[0]->prize ) : null;
	if ( ! $offers || ( $pool && ! may_give( $pool, $post ) ) ) {
		refuse( 'missing', __( 'There is no such prize.', 'arcade-elements' ) );
	}
	return $offers;
}
