<?php
/** What `date`, `from` and `until` need from the site. Only the scripts read their values. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const DATE_NAMES = array( 'date', 'from', 'until' );

/** Follows a `timezone` that is only the site's, which gives way to a pack's. */
const SITE_ZONE_MARK = 'data-site-zone';

function site_zone(): string {
	return preg_replace( '/^\+00:00$/', 'UTC', wp_timezone_string() );
}

function has_dates( array $attributes ): bool {
	$is_given = fn( $name ) => '' !== plain_value( $attributes[ $name ] ?? '' );
	return (bool) array_filter( DATE_NAMES, $is_given );
}

/** A date means the site's day, as a scheduled post's does. A daily game with no dates stays in UTC. */
function with_site_zone( array $attributes ): array {
	if ( ! has_dates( $attributes ) || '' !== plain_value( $attributes['timezone'] ?? '' ) ) {
		return $attributes;
	}
	unset( $attributes['timezone'] );
	return $attributes + array(
		'timezone'     => site_zone(),
		SITE_ZONE_MARK => '',
	);
}

function without_site_zone( string $tag ): string {
	return preg_replace( '/ timezone="[^"]*" ' . SITE_ZONE_MARK . '=""/', '', $tag );
}

/** The script that tells editors of mistakes in dates, and opens every game in their previews. */
function enqueue_date_help(): void {
	$handle = HANDLE_PREFIX . 'dates';
	if ( wp_script_is( $handle ) || ! current_user_can( 'edit_posts' ) ) {
		return;
	}
	wp_enqueue_script( $handle, script_url( 'dates' ), array( 'wp-i18n' ), null, true );
	wp_set_script_translations( $handle, 'arcade-elements' );
	wp_add_inline_script( $handle, 'var arcadeElementsTrial = ' . wp_json_encode( is_trial() ) . ';', 'before' );
}
