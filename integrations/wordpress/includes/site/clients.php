<?php
/** Which network a request is from, behind the proxies that a host or an owner is likely to have. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Only these are believed about whom they heard from: a host's own networks, and then Cloudflare's. */
const PROXIES = '127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 100.64.0.0/10 ::1/128 fc00::/7 fe80::/10
	173.245.48.0/20 103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 141.101.64.0/18 108.162.192.0/18 190.93.240.0/20 188.114.96.0/20
	197.234.240.0/22 198.41.128.0/17 162.158.0.0/15 104.16.0.0/13 104.24.0.0/14 172.64.0.0/13 131.0.72.0/22
	2400:cb00::/32 2606:4700::/32 2803:f800::/32 2405:b500::/32 2405:8100::/32 2a06:98c0::/29 2c0f:f248::/32';

/** As noughts and ones, or empty if it is no address. Some proxies add the port. */
function address_bits( string $text ): string {
	$address = preg_replace( '/^\[(.*)\](?::\d+)?$|^(?:::ffff:)?([\d.]+)(?::\d+)?$/iD', '$1$2', $text );
	$bytes   = filter_var( $address, FILTER_VALIDATE_IP ) ? unpack( 'C*', inet_pton( $address ) ) : array();
	return vsprintf( str_repeat( '%08b', count( $bytes ) ), $bytes );
}

function is_within( string $bits, string $range ): bool {
	list( $first, $length ) = explode( '/', "$range/128" );
	$start                  = address_bits( $first );
	return strlen( $start ) === strlen( $bits ) && 0 === strncmp( $start, $bits, (int) $length );
}

/** One IPv6 client has a whole /64 to itself. */
function client_network(): string {
	/**
	 * Filters the proxies whose X-Forwarded-For is believed.
	 *
	 * @param string[] $proxies Addresses, or ranges such as 192.0.2.0/24.
	 */
	$proxies   = (array) apply_filters( 'arcade_elements_proxies', wp_parse_list( PROXIES ) );
	$peer      = sanitize_text_field( wp_unslash( $_SERVER['REMOTE_ADDR'] ?? '' ) );
	$named     = sanitize_text_field( wp_unslash( $_SERVER['HTTP_X_REAL_IP'] ?? '' ) );
	$forwarded = sanitize_text_field( wp_unslash( $_SERVER['HTTP_X_FORWARDED_FOR'] ?? $named ) );
	foreach ( array( $peer, ...array_reverse( wp_parse_list( $forwarded ) ) ) as $hop ) {
		$bits = address_bits( $hop );
		if ( ! array_filter( $proxies, fn( string $range ): bool => is_within( $bits, $range ) ) ) {
			break;
		}
	}
	return substr( $bits, 0, 64 );
}
